import { sql } from 'kysely';
import type { Fragment } from './conditions.ts';
import type { Db } from './database.ts';

export async function rowsOf<Row>({ db }: { db: Db }, query: Fragment): Promise<Row[]> {
  return (await query.execute(db)).rows as Row[];
}

/** For a query that always gives one row, such as a sum. */
export async function rowOf<Row>(ctx: { db: Db }, query: Fragment): Promise<Row> {
  return (await rowsOf<Row>(ctx, query))[0]!;
}

/** A query's rows as one value, so that several short lists take one round trip. */
export function asJson(rows: Fragment): Fragment {
  return sql`(select coalesce(json_agg(listed), '[]') from (${rows}) as listed)`;
}

/** An instant inside JSON that the database writes, spelt as the API spells it. */
export function asInstant(column: string): Fragment {
  return sql`to_char(${sql.ref(column)} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}
