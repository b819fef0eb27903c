import type { ClinicContext } from '../../../platform/context.ts';
import { takeLocks } from '../../../platform/database/queries.ts';
import { nightAround } from '../night.ts';
import { sendAndRecord } from '../send-and-record.ts';
import type { Sender } from '../settings/read-settings.ts';
import { missedExerciseMails } from './missed-exercises.ts';
import { newProgrammeMails } from './new-programmes.ts';
import { overdueMails } from './overdue-invoices.ts';
import { recallMails } from './recalls.ts';

const DUE_MAILS = {
  PROGRAMME: newProgrammeMails,
  MISSED_EXERCISES: missedExerciseMails,
  RECALL: recallMails,
  OVERDUE_INVOICE: overdueMails,
};

export function followUp(
  kind: keyof typeof DUE_MAILS,
): (ctx: ClinicContext, sender: Sender) => Promise<void> {
  return async (ctx, sender) => {
    if (!sender.settings[kind].enabled) return;
    if (nightAround(ctx.now.epochMilliseconds, ctx.clinic.timeZone)) return;
    await takeLocks(ctx.db, [`${kind} mail ${ctx.clinic.id}`]);
    await sendAndRecord(ctx, await DUE_MAILS[kind](ctx, sender));
  };
}
