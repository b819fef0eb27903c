import { sql } from 'kysely';
import type { listWaitingClients as endpoint } from '../../../shared/contract/calls.ts';
import type { Output } from '../../../shared/contract/endpoint.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { memberName } from '../../platform/database/member-name.ts';

export async function listWaitingClients({
  db,
  now,
}: ClinicContext): Promise<Output<typeof endpoint>> {
  const held = db.selectFrom('callSeats').where('heldUntil', '>', now.toString());
  const attended = held.select('appointmentId').where('side', '=', 'PRACTITIONER');
  const items = await held
    .innerJoin('appointments', 'appointments.id', 'callSeats.appointmentId')
    .innerJoin('sessions', 'sessions.id', 'appointments.sessionId')
    .innerJoin('clients', 'clients.id', 'appointments.clientId')
    .select(['appointmentId', 'since', 'sessions.practitionerId'])
    .select([
      sql<string>`concat_ws(' ', clients.first_name, clients.last_name)`.as('clientName'),
      memberName<string>('sessions.practitionerId').as('practitionerName'),
    ])
    .where('appointmentId', 'not in', attended)
    .orderBy('since')
    .execute();
  return { items };
}
