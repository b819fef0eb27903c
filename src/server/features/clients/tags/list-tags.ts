import { sql } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';

export async function listTags({
  db,
}: ClinicContext): Promise<{ items: { name: string; clients: number }[] }> {
  const { rows } = await sql<{ name: string; clients: number }>`
    select name, count(*) as clients from clients, unnest(tags) as name where tags <> '{}'
    group by name order by name collate "und-x-icu"
  `.execute(db);
  return { items: rows };
}
