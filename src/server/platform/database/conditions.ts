import { sql, type RawBuilder, type SqlBool } from 'kysely';

export type Condition = RawBuilder<SqlBool>;
export type Fragment = RawBuilder<unknown>;

export const ALWAYS: Condition = sql`true`;

/** A filter that was not asked for is passed as undefined or "". */
export function allOf(...conditions: (Fragment | undefined | null | false | '')[]): Condition {
  const asked = conditions.filter(
    (condition) => typeof condition === 'object' && condition !== null,
  );
  return sql`(${sql.join([ALWAYS, ...asked], sql` and `)})`;
}

export function isOneOf(value: Fragment, values: string[] | undefined): Condition {
  return values?.length ? sql`(${value})::text = any(${values}::text[])` : ALWAYS;
}

export function isBetween(column: string, { from, to }: { from?: string; to?: string }): Condition {
  return allOf(from && sql`${sql.ref(column)} >= ${from}`, to && sql`${sql.ref(column)} <= ${to}`);
}
