import { sql } from 'kysely';
import type * as contract from '../../../../shared/contract/diary.ts';
import type { Output } from '../../../../shared/contract/endpoint.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { assertPractitioners } from '../../schedule/index.ts';

export async function countUpcoming(
  ctx: ClinicContext,
  { id }: { id: string },
): Promise<Output<typeof contract.countUpcomingAppointments>> {
  await assertPractitioners(ctx, [id]);
  return ctx.db
    .selectFrom('sessions')
    .innerJoin('appointments', 'appointments.sessionId', 'sessions.id')
    .select([sql<number>`count(*)`.as('count'), sql<string | null>`max(start)`.as('lastStart')])
    .where('practitionerId', '=', id)
    .where('start', '>', ctx.now.toString())
    .where('status', 'in', ['BOOKED', 'CONFIRMED'])
    .executeTakeFirstOrThrow();
}
