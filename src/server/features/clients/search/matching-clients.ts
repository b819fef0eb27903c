import { sql, type RawBuilder } from 'kysely';
import { searchQuery } from './search-query.ts';

interface Match {
  clientId: string;
  isExact: boolean;
  sharedKeys: number;
}

/** The clients that search text finds, as a table to join. */
export function matchingClients(typed: string, inArchive = false): RawBuilder<Match> {
  const { exact, near, typedKeys } = searchQuery(typed);
  return sql`search_clients(${exact}::tsquery, ${near}::tsquery, ${typedKeys}::text[], ${inArchive})`;
}
