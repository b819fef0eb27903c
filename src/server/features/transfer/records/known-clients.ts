import { sql } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';
import { READ_BATCH } from '../batches.ts';
import type { KnownClient } from './client-index.ts';

const oldIds = sql<string[]>`array_remove(old_system_id || array(
  select details ->> 'oldSystemId'
  from merged_clients where client_id = clients.id), null)`;

/** A batch of the clinic's clients, for `inBatches`. */
export function knownClients({ db }: ClinicContext, after?: KnownClient): Promise<KnownClient[]> {
  const clients = db
    .selectFrom('clients')
    .select(['id', 'firstName', 'lastName', 'preferredName', 'dateOfBirth', 'email'])
    .select(oldIds.as('oldIds'))
    .where('erasedAt', 'is', null)
    .orderBy('id')
    .limit(READ_BATCH);
  return (after ? clients.where('id', '>', after.id) : clients).execute();
}
