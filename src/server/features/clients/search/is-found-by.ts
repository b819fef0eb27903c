import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { matchingClients } from './matching-clients.ts';

/** The column names a client whom this text finds, archived or not. */
export function isFoundBy(column: string, search: string): RawBuilder<SqlBool> {
  return sql`${sql.ref(column)} = any(array(
    select client_id from ${matchingClients(search)}
    union all select client_id from ${matchingClients(search, true)}))`;
}
