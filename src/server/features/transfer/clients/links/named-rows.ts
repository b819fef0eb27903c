// An export names a guardian or payer who is a client too by that client's id in the same file.
import { randomUUID } from 'node:crypto';
import type { ClientRow } from '../client-row.ts';
import type { MatchedRow } from '../match-clients.ts';
import { ID_COLUMNS } from './columns.ts';

const idsIn = ({ details }: ClientRow): string[] =>
  ID_COLUMNS.flatMap((column) => details?.[column] ?? []);

/** So that they are saved no later than the rows that name them. */
export function referredToFirst(rows: ClientRow[]): ClientRow[] {
  const named = new Set(rows.flatMap(idsIn));
  if (named.size === 0) return rows;
  const turn = (row: ClientRow): number =>
    !named.has(row.kinehubId ?? '') ? 2 : Math.min(idsIn(row).length, 1);
  return rows.toSorted((a, b) => turn(a) - turn(b));
}

/** Turns the file's ids into those that the same people have, or will get, in this clinic. */
export function withLocalIds(rows: MatchedRow[]): MatchedRow[] {
  const named = new Set(rows.flatMap(idsIn));
  const localIds = new Map<string, string>();
  for (const row of rows) {
    if (row.details && row.kinehubId && named.has(row.kinehubId))
      localIds.set(row.kinehubId, row.clientId ?? (row.newId = randomUUID()));
  }
  for (const { details = {} } of rows) {
    for (const column of ID_COLUMNS) {
      const localId = localIds.get(details[column] ?? '');
      if (localId) details[column] = localId;
    }
  }
  return rows;
}
