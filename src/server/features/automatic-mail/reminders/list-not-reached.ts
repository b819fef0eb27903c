import type * as contract from '../../../../shared/contract/automatic-mail.ts';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import { fullName } from '../../../../shared/names.ts';
import { addDays, dateInZone, wallClockInstant } from '../../../../shared/time.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { whoIsReached } from '../../email/index.ts';
import { readVisits } from '../appointments/read-visits.ts';
import { readSender } from '../settings/read-settings.ts';
import { findAwaited } from './find-awaited.ts';
import { readContact } from './read-contact.ts';
import { nextReminder } from './when-due.ts';
import { whyNotReached } from './why-not-reached.ts';

export async function listNotReached(
  ctx: ClinicContext,
  input: Input<typeof contract.listNotReached>,
): Promise<Output<typeof contract.listNotReached>> {
  const date = input.date ?? (await nextBusyDay(ctx));
  const found = await findAwaited(ctx, startOf(ctx, date), startOf(ctx, addDays(date, 1)));
  const awaited = new Map(found.map((visit) => [visit.id, visit]));
  const ids = [...awaited.keys()];
  const visits = (await readVisits(ctx, ids)).filter(({ status }) => status === 'BOOKED');
  const contact = await readContact(ctx, ids);
  const { REMINDER, CONFIRMATION } = (await readSender(ctx)).settings;
  const reaches = await whoIsReached(
    ctx,
    visits.map(({ clientId }) => ({ clientId, kind: 'REMINDER', sms: REMINDER.sms! })),
  );

  const timing = { leadHours: REMINDER.timing, zone: ctx.clinic.timeZone };
  const items = visits.flatMap((visit, index) => {
    const state = awaited.get(visit.id)!;
    const { outcomes, phones } = contact.get(visit.id)!;
    const getsReminders = REMINDER.enabled && state.wantsReminders;
    const reason = whyNotReached({
      outcomes,
      obstacle: reaches[index]!.reason,
      remindersAreOn: REMINDER.enabled,
      wantsReminders: state.wantsReminders,
      isComing:
        (state.isChanging && CONFIRMATION.enabled) ||
        (getsReminders && nextReminder(state, timing, ctx.now.epochMilliseconds) !== undefined),
    });
    if (!reason) return [];
    return [{ ...visit, appointmentId: visit.id, clientName: fullName(visit), phones, reason }];
  });
  return { date, expected: found.length, items };
}

function startOf({ clinic }: ClinicContext, date: string): string {
  return wallClockInstant(date, '00:00', clinic.timeZone).toString();
}

/** On a Friday, the desk rings Monday's clients. */
async function nextBusyDay(ctx: ClinicContext): Promise<string> {
  const { timeZone } = ctx.clinic;
  const tomorrow = addDays(dateInZone(ctx.now, timeZone), 1);
  const next = await ctx.db
    .selectFrom('sessions')
    .innerJoin('appointments', 'appointments.sessionId', 'sessions.id')
    .select('start')
    .where('start', '>=', startOf(ctx, tomorrow))
    .where('start', '<', startOf(ctx, addDays(tomorrow, 7)))
    .where('status', 'in', ['BOOKED', 'CONFIRMED'])
    .orderBy('start')
    .limit(1)
    .executeTakeFirst();
  return next ? dateInZone(next.start, timeZone) : tomorrow;
}
