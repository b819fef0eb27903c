import { sql, type RawBuilder } from 'kysely';

/**
 * A table to join to each row before it, through an index. Left to choose, the planner reads all
 * the years of a table to join a month of another to it.
 */
export function forEach(query: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`lateral (${query} offset 0)`;
}
