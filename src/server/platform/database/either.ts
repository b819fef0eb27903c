import { sql, type RawBuilder } from 'kysely';

/**
 * The first of these columns that is not null. Under row-level security no index serves a comparison
 * with `coalesce`, which PostgreSQL does not count as leakproof.
 */
export function either(first: string, ...others: string[]): RawBuilder<string> {
  const [column, [next, ...rest]] = [sql.ref<string>(first), others];
  return next
    ? sql`(case when ${column} is null then ${either(next, ...rest)} else ${column} end)`
    : column;
}
