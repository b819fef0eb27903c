import { Temporal } from 'temporal-polyfill';
import type { ClinicContext } from '../../../platform/context.ts';
import { lockDiary } from '../../diary/index.ts';
import { aboutVisits } from '../appointments/about-visits.ts';
import { readVisits } from '../appointments/read-visits.ts';
import { compose } from '../compose.ts';
import { sendAndRecord, type Outgoing } from '../send-and-record.ts';
import type { Sender } from '../settings/read-settings.ts';
import { findAwaited } from './find-awaited.ts';
import { MOST_HOURS_EARLY, nextReminder } from './when-due.ts';

/** Worked out from the diary as it is now, so a move, an import or a new lead time needs no care. */
export async function sendReminders(ctx: ClinicContext, sender: Sender): Promise<void> {
  const setting = sender.settings.REMINDER;
  if (!setting.enabled) return;
  // Against a second run, and a cancellation that would miss the reminder being queued.
  await lockDiary(ctx);
  const now = ctx.now.epochMilliseconds;
  const timing = { leadHours: setting.timing, zone: ctx.clinic.timeZone };
  const horizon = ctx.now.add({ hours: Math.max(...setting.timing) + MOST_HOURS_EARLY });
  const dueIds = (await findAwaited(ctx, ctx.now.toString(), horizon.toString()))
    .filter(({ wantsReminders, isChanging }) => wantsReminders && !isChanging)
    .filter((visit) => nextReminder(visit, timing, now) === now)
    .map(({ id }) => id);

  const mails = (await readVisits(ctx, dueIds)).map((visit): Outgoing => ({
    ...compose(sender, setting, aboutVisits(ctx, sender, 'REMINDER', [visit])),
    kind: 'REMINDER',
    clientId: visit.clientId,
    appointmentId: visit.id,
    uselessAfter: Temporal.Instant.from(visit.start),
    occasions: [{ appointmentId: visit.id, start: visit.start }],
  }));
  await sendAndRecord(ctx, mails);
}
