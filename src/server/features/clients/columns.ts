import { sql } from 'kysely';
import { Client } from '../../../shared/contract/clients.ts';
import { taken } from '../../../shared/errors.ts';
import { violates } from '../../platform/database/queries.ts';

/** All but the search keys, which are bulky and stay in the database. */
export const CLIENT_COLUMNS = [
  ...Client.keyof().exclude(['ownFields']).options,
  sql<Client['ownFields']>`clients.own_fields`.as('ownFields'),
];

/** For the `catch` of a write that may set an old system's id. */
export function explainTakenOldId(error: unknown): never {
  if (!violates(error, 'one_client_per_old_system_id')) throw error;
  throw taken(
    'oldSystemId',
    'OLD_ID_TAKEN',
    'Another client already has this id from the old system.',
  );
}
