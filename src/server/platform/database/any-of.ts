import { sql, type RawBuilder, type SqlBool } from 'kysely';

/** For `where(column, '=', anyOf(ids))`. As `in`, with one parameter however many, and none allowed. */
export function anyOf(ids: readonly string[]): RawBuilder<string> {
  return sql`any(${ids}::uuid[])`;
}

export function isAmong(column: string, ids: readonly string[]): RawBuilder<SqlBool> {
  return sql`${sql.ref(column)} = ${anyOf(ids)}`;
}
