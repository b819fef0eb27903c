import { sql, type SelectQueryBuilder, type RawBuilder } from 'kysely';
import pg from 'pg';
import type { ListQuery, Page } from '../../../shared/contract/fields.ts';
import { isoInstant } from '../../../shared/time.ts';
import type { Db } from './database.ts';

/** One page of an ordered query, with the count of all its rows, or of a lighter query's. */
export async function fetchPage<Tables, Table extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Table, Row>,
  { page, pageSize }: ListQuery,
  counted = query,
): Promise<Page<Row>> {
  const skipped = (page - 1) * pageSize;
  const items = (await query.limit(pageSize).offset(skipped).execute()) as Row[];
  const isLastPage = items.length < pageSize && (items.length > 0 || page === 1);
  if (isLastPage) return { items, total: skipped + items.length };

  const count = counted
    .clearSelect()
    .clearOrderBy()
    .select(sql<number>`count(*)`.as('total'));
  const { total } = (await count.executeTakeFirstOrThrow()) as { total: number };
  return { items, total };
}

/** As `fetchPage` in one statement, for a query that has to find all its rows to order them. */
export async function fetchRankedPage<Tables, Table extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Table, Row>,
  paging: ListQuery,
): Promise<Page<Row>> {
  const items = (await query
    .select(sql<number>`count(*) over ()`.as('total'))
    .limit(paging.pageSize)
    .offset((paging.page - 1) * paging.pageSize)
    .execute()) as (Row & { total: number })[];
  if (items.length === 0 && paging.page > 1) return fetchPage(query, paging);
  return { items, total: items[0]?.total ?? 0 };
}

/** In an `everydayRoute`: what follows is planned for its parameters after all. */
export async function planAfresh(db: Db): Promise<void> {
  await sql`set local plan_cache_mode = force_custom_plan`.execute(db);
}

/** The condition behind a list's `updatedSince`. `table` is its name or alias in the query. */
export function isUpdatedSince(table: string, instant: string | undefined): RawBuilder<boolean> {
  return instant ? sql`${sql.ref(`${table}.changedAt`)} >= ${isoInstant(instant)}` : sql`true`;
}

/** A LIKE pattern that finds the typed text anywhere, with its `%`, `_` and `\` taken as text. */
export function containing(typed: string): string {
  return `%${typed.replace(/[\\%_]/g, '\\$&')}%`;
}

/** Waits for each named lock and holds it until the transaction ends. Sorted, so none deadlocks. */
export async function takeLocks(db: Db, names: string[]): Promise<void> {
  const sorted = [...new Set(names)].sort();
  await sql`
    select pg_advisory_xact_lock(hashtextextended(name, 0)) from unnest(${sorted}::text[]) as name
  `.execute(db);
}

export function violates(error: unknown, constraint: string): boolean {
  return error instanceof pg.DatabaseError && error.constraint === constraint;
}
