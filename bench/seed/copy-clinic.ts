import type pg from 'pg';
import { inLanes } from './lanes.ts';

/** Values that must differ between clinics, other than ids. */
const OWN_VALUES: Record<string, string> = {
  'users.email': `'clinic' || copy || '.' || email`,
  'clinics.join_code': `lpad(copy::text, 10, '0')`,
};

/** Adds copies of the database's one clinic, with ids of their own and logins `clinicN.…`. */
export async function copyClinic(pool: pg.Pool, copies: number): Promise<void> {
  const { rows: tables } = await pool.query<{ name: string; columns: [string, string][] }>(`
    select table_name as name, json_agg(array[column_name, udt_name]) as columns
    from information_schema.columns join pg_tables on (schemaname, tablename) = (table_schema, table_name)
    where table_schema = 'public' and is_generated = 'NEVER'
    group by table_name having bool_or(column_name = 'clinic_id') or table_name in ('clinics', 'users')`);

  const inserts = tables.map(({ name, columns }) => {
    const values = columns.map(([column, type]) =>
      type === 'uuid'
        ? `seed.id("${column}"::text, copy)`
        : (OWN_VALUES[`${name}.${column}`] ?? `"${column}"`),
    );
    return `
      insert into ${name} (${columns.map(([column]) => `"${column}"`).join()}) overriding system value
      select ${values.join()} from ${name}, generate_series(1, ${copies}) copy`;
  });
  await inLanes(pool, inserts);
}
