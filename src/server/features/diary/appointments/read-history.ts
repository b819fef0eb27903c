import type * as contract from '../../../../shared/contract/diary.ts';
import type { Output } from '../../../../shared/contract/endpoint.ts';
import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { ClinicClock } from '../rules/clinic-clock.ts';
import { describeEvent, type HistoryEvent } from '../rules/history.ts';
import { userName } from '../store/fragments.ts';

export async function readHistory(
  ctx: ClinicContext,
  { id }: { id: string },
): Promise<Output<typeof contract.readAppointmentHistory>> {
  const rows = await ctx.db
    .selectFrom('appointmentEvents')
    .leftJoin('memberships', 'memberships.id', 'appointmentEvents.actorId')
    .leftJoin('users', 'users.id', 'memberships.userId')
    .select(['at', 'event', userName.as('actorName')])
    .where('appointmentId', '=', id)
    .orderBy('appointmentEvents.id')
    .execute();
  // Every appointment has at least its booking.
  if (rows.length === 0) throw notFound('appointment');

  const reader = { ...ctx.clinic, clock: new ClinicClock(ctx.clinic.timeZone) };
  return {
    items: rows.map(({ at, event, actorName }) => ({
      at,
      actorName: (event as { byClient?: true }).byClient ? 'The client, online' : actorName || null,
      description: describeEvent(event as HistoryEvent, reader),
    })),
  };
}
