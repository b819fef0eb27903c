// The table `imported_records`: what each import did to each record.
import { type Selectable, sql } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';
import { forEach } from '../../../platform/database/for-each.ts';
import type { ImportedRecords } from '../../../platform/database/tables.ts';

export type Entry = Selectable<ImportedRecords>;

/** For each key, the entries of every import that has touched it, the last first. */
export async function entriesByKey(
  { db }: ClinicContext,
  keys: string[],
): Promise<Map<string, Entry[]>> {
  const byKey = new Map<string, Entry[]>();
  if (keys.length === 0) return byKey;
  // Key by key, because a growing table has no statistics yet.
  const { rows } = await sql<Entry>`
    select entry.* from unnest(${[...new Set(keys)]}::text[]) as wanted (key),
      ${forEach(sql`select * from imported_records where key = wanted.key`)} entry
    order by entry.position desc
  `.execute(db);
  for (const entry of rows) byKey.set(entry.key, [...(byKey.get(entry.key) ?? []), entry]);
  return byKey;
}

interface NewEntry extends Pick<Entry, 'key' | 'row' | 'fingerprint' | 'version'> {
  id: string;
  clientId: string | null;
  content: object | null;
  isUpdate: boolean;
}

export async function addEntries(
  { db }: ClinicContext,
  importId: string,
  entries: NewEntry[],
): Promise<void> {
  const sent = entries.map(({ clientId, isUpdate, ...entry }) => ({
    ...entry,
    client: clientId,
    updates: isUpdate,
  }));
  await sql`
    insert into imported_records
      (import_id, key, record_id, client_id, "row", fingerprint, version, content, is_update)
    select ${importId}, * from jsonb_to_recordset(${JSON.stringify(sent)}::jsonb) as sent
      (key text, id uuid, client uuid, "row" integer, fingerprint text, version integer, content jsonb, updates boolean)
  `.execute(db);
}
