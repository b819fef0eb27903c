import type pg from 'pg';
import { progress } from '../print.ts';
import { inLanes } from './lanes.ts';

/** Building an index once is far quicker than keeping it up, and still checks its constraint. */
export async function withoutIndexes(pool: pg.Pool, load: () => Promise<void>): Promise<void> {
  const { rows } = await pool.query<{ remove: string; restore: string }>(`
    select format('drop index %s', indexrelid::regclass) as remove, pg_get_indexdef(indexrelid) as restore
    from pg_index join pg_class on oid = indrelid
    where relnamespace = 'public'::regnamespace and not indisunique and not indisexclusion
    union all
    select format('alter table %s drop constraint %I', conrelid::regclass, conname),
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
    from pg_constraint where contype = 'x' and connamespace = 'public'::regnamespace`);

  for (const { remove } of rows) await pool.query(remove);
  await load();
  progress('  indexes');
  await inLanes(
    pool,
    rows.map(({ restore }) => restore),
  );
}
