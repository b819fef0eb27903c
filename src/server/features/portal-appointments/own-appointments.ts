import { sql } from 'kysely';
import { OWN_REASONS } from '../../../shared/appointment-status.ts';
import type { Appointment } from '../../../shared/contract/diary.ts';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type * as contract from '../../../shared/contract/portal-appointments.ts';
import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { fetchPage } from '../../platform/database/queries.ts';
import { isAwaited, isLateToCancel, MINUTE, readAppointments, toIso } from '../diary/index.ts';
import { ownClients, type PortalContext } from '../portal/index.ts';

/** All of an appointment. The output schema cuts it down to the client's part. */
export type Seen = Appointment & contract.OwnAppointment;

/** The desk's undone slips were never the client's appointments. */
function selectOwn({ db }: PortalContext) {
  return db
    .selectFrom('appointments')
    .select('appointments.id')
    .where(
      sql<boolean>`(status = 'CANCELLED'
        and cancellation_reason = any(${Object.values(OWN_REASONS)}::text[])) is not true`,
    );
}

export async function listOwnAppointments(
  ctx: PortalContext,
  { clientId, when, ...paging }: Input<typeof contract.listOwnAppointments>,
): Promise<Page<Seen>> {
  const isUpcoming = sql<boolean>`(sessions."end" > ${ctx.now.toString()})`;
  const query = selectOwn(ctx)
    .innerJoin('sessions', 'sessions.id', 'appointments.sessionId')
    .where('clientId', 'in', ownClients(ctx, clientId))
    .$if(when !== undefined, (all) => all.where(isUpcoming, '=', when === 'upcoming'))
    .orderBy(sql`case when ${isUpcoming} then sessions.start end`)
    .orderBy('sessions.start', 'desc')
    .orderBy('appointments.id');
  const { items, total } = await fetchPage(query, paging);
  const ids = items.map(({ id }) => id);
  return { items: await ctx.asClinic((clinic) => describe(clinic, ids)), total };
}

export function readOwnAppointment(ctx: PortalContext, { id }: { id: string }): Promise<Seen> {
  return withOwn(ctx, id, (clinic) => describeOne(clinic, id));
}

/** Does the clinic's work on an appointment, if it is one of the login's. */
export async function withOwn<Result>(
  ctx: PortalContext,
  id: string,
  work: (clinic: ClinicContext) => Promise<Result>,
): Promise<Result> {
  await selectOwn(ctx)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('appointment'));
  return ctx.asClinic(work);
}

export async function describeOne(ctx: ClinicContext, id: string): Promise<Seen> {
  return (await describe(ctx, [id]))[0]!;
}

async function describe(ctx: ClinicContext, ids: string[]): Promise<Seen[]> {
  const { lateCancellationMinutes } = await ctx.db
    .selectFrom('clinics')
    .select('lateCancellationMinutes')
    .executeTakeFirstOrThrow();
  const now = ctx.now.epochMilliseconds;
  return (await readAppointments(ctx, ids)).map((appointment) => {
    const start = Date.parse(appointment.start);
    const isAhead = isAwaited(appointment) && start > now;
    const isInTime = isAhead && !isLateToCancel({ now, start, lateCancellationMinutes });
    return {
      ...appointment,
      isAhead,
      isClass: appointment.capacity > 1,
      changeableUntil: isInTime ? toIso(start - lateCancellationMinutes * MINUTE) : null,
    };
  });
}
