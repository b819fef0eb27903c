import type { listWaitingClients as endpoint } from '../../../shared/contract/calls.ts';
import type { Output } from '../../../shared/contract/endpoint.ts';
import type { ClinicContext } from '../../platform/context.ts';

export async function listWaitingClients({
  db,
  now,
}: ClinicContext): Promise<Output<typeof endpoint>> {
  const held = db.selectFrom('callSeats').where('heldUntil', '>', now.toString());
  const attended = held.select('appointmentId').where('side', '=', 'PRACTITIONER');
  const items = await held
    .select(['appointmentId', 'since'])
    .where('appointmentId', 'not in', attended)
    .orderBy('since')
    .execute();
  return { items };
}
