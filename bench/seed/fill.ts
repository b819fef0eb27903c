import { readFileSync } from 'node:fs';
import pg from 'pg';
import { nameWords } from '../../src/server/features/clients/search/name-words.ts';
import { searchKeys } from '../../src/server/features/clients/search/search-keys.ts';
import type { ClientDetails } from '../../src/shared/contract/clients.ts';
import { progress } from '../print.ts';
import { inLanes } from './lanes.ts';
import { FIRST_NAMES, LAST_NAMES } from './names.ts';
import { TIME_ZONE } from './sign-up.ts';
import type { Size } from './sizes.ts';

/** The files of one stage need only what the stages before it made. */
const STAGES = [['team'], ['plan'], ['books', 'diary', 'records', 'programmes', 'mail', 'clients']];

/** Gives a newly opened clinic its team and its history. */
export async function fill(
  pool: pg.Pool,
  clinic: string,
  size: Size,
  today: string,
): Promise<void> {
  await loadNames(pool, 'first_names', FIRST_NAMES);
  await loadNames(pool, 'last_names', LAST_NAMES);
  const values: Record<string, string | number> = {
    ...size,
    clinic: pg.escapeLiteral(clinic),
    today: pg.escapeLiteral(today),
    timeZone: pg.escapeLiteral(TIME_ZONE),
    firstNames: FIRST_NAMES.length,
    lastNames: LAST_NAMES.length,
  };
  const script = (step: string): string =>
    readFileSync(new URL(`steps/${step}.sql`, import.meta.url), 'utf8').replace(
      /\{\{(\w+)\}\}/g,
      (_, name: string) => String(values[name]),
    );
  for (const steps of STAGES) {
    progress(`  ${steps.join(', ')}`);
    await inLanes(pool, steps.map(script));
  }
}

async function loadNames(pool: pg.Pool, table: string, names: { name: string }[]): Promise<void> {
  const rows = names.map((entry, rank) => ({
    ...entry,
    rank,
    plain: nameWords(entry.name).join(''),
    keys: searchKeys({ lastName: entry.name } as ClientDetails),
  }));
  await pool.query(
    `create unlogged table seed.${table} as select *
     from json_to_recordset($1) as (rank integer, name text, sex text, plain text, keys tsvector)`,
    [JSON.stringify(rows)],
  );
  await pool.query(`analyze seed.${table}`);
}
