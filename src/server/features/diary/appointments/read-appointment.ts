import type { AppointmentCard } from '../../../../shared/contract/diary.ts';
import type { ClinicContext, Context } from '../../../platform/context.ts';
import { findCase } from '../../cases/index.ts';
import { auditOpening } from '../../clients/index.ts';
import { ClinicClock } from '../rules/clinic-clock.ts';
import { isLateToCancel } from '../rules/entry.ts';
import { invoicedAmong } from '../store/billing.ts';
import { epochMs } from '../store/fragments.ts';
import { readOneAppointment } from '../store/read-views.ts';

export async function readAppointment(
  ctx: Context,
  { id }: { id: string },
): Promise<AppointmentCard> {
  const appointment = await readOneAppointment(ctx, id);
  const { lateCancellationMinutes, ...client } = await ctx.db
    .selectFrom('clients')
    .innerJoin('clinics', 'clinics.id', 'clients.clinicId')
    .select([
      'medicalAlerts',
      'clients.email as clientEmail',
      'dateOfBirth as clientDateOfBirth',
      'lateCancellationMinutes',
    ])
    .where('clients.id', '=', appointment.clientId)
    .executeTakeFirstOrThrow();
  await auditOpening(ctx, 'client.appointment-opened', appointment.clientId);
  const notice = {
    now: ctx.now.epochMilliseconds,
    start: Date.parse(appointment.start),
    lateCancellationMinutes,
  };
  return {
    ...appointment,
    ...client,
    case: appointment.caseId ? await findCase(ctx, appointment.caseId) : null,
    invoiced: (await invoicedAmong(ctx, [id])).has(id),
    series: appointment.seriesId ? await placeInSeries(ctx, appointment.seriesId, id) : null,
    lateToCancel: isLateToCancel(notice),
  };
}

async function placeInSeries(
  ctx: ClinicContext,
  seriesId: string,
  id: string,
): Promise<AppointmentCard['series']> {
  const members = await ctx.db
    .selectFrom('appointments')
    .select(['id', epochMs('seriesStart').as('start')])
    .where('seriesId', '=', seriesId)
    .orderBy('seriesStart')
    .execute();
  const index = members.findIndex((member) => member.id === id);
  // Those just ahead give the days as they now are, which earlier ones may not after a change.
  const clock = new ClinicClock(ctx.clinic.timeZone);
  const ahead = members.slice(index, index + 14);
  const weekdays = new Set(ahead.map(({ start }) => clock.day(clock.read(start).date).weekday));
  return { position: index + 1, count: members.length, weekdays: [...weekdays].sort() };
}
