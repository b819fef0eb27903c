import { readdir, readFile } from 'node:fs/promises';
import pg from 'pg';
import { nameWords } from '../../src/server/features/clients/search/name-words.ts';
import { searchKeys } from '../../src/server/features/clients/search/search-keys.ts';
import type { ClientDetails } from '../../src/shared/contract/clients.ts';
import { progress } from '../print.ts';
import { FIRST_NAMES, LAST_NAMES } from './names.ts';
import { TIME_ZONE } from './sign-up.ts';
import type { Size } from './sizes.ts';

const STEPS = new URL('sql/', import.meta.url);

/** Gives a newly opened clinic its team and its history. Triggers are off: the SQL does their work. */
export async function fill(
  db: pg.ClientBase,
  clinic: string,
  size: Size,
  today: string,
): Promise<void> {
  await loadNames(db, 'first_names', FIRST_NAMES);
  await loadNames(db, 'last_names', LAST_NAMES);
  const values: Record<string, string | number> = {
    ...size,
    clinic: pg.escapeLiteral(clinic),
    today: pg.escapeLiteral(today),
    timeZone: pg.escapeLiteral(TIME_ZONE),
    firstNames: FIRST_NAMES.length,
    lastNames: LAST_NAMES.length,
  };
  for (const step of (await readdir(STEPS)).sort()) {
    progress(`  ${step}`);
    const text = await readFile(new URL(step, STEPS), 'utf8');
    await db.query(text.replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(values[name])));
  }
}

async function loadNames(
  db: pg.ClientBase,
  table: string,
  names: { name: string }[],
): Promise<void> {
  const rows = names.map((entry, rank) => ({
    ...entry,
    rank,
    plain: nameWords(entry.name).join(''),
    keys: searchKeys({ lastName: entry.name } as ClientDetails),
  }));
  await db.query(
    `create temp table ${table} as select *
     from json_to_recordset($1) as (rank integer, name text, sex text, plain text, keys tsvector)`,
    [JSON.stringify(rows)],
  );
  await db.query(`analyze ${table}`);
}
