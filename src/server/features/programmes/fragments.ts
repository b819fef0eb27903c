import { sql, type RawBuilder } from 'kysely';

export function memberName(column: string): RawBuilder<string | null> {
  return sql`(
    select concat_ws(' ', u.first_name, u.last_name)
    from memberships m join users u on u.id = m.user_id where m.id = ${sql.ref(column)})`;
}

export function clientName(column: string): RawBuilder<string> {
  return sql`(
    select concat_ws(' ', c.first_name, c.last_name) from clients c where c.id = ${sql.ref(column)})`;
}

export function categoryName(column: string): RawBuilder<string | null> {
  return sql`(select c.name from programme_categories c where c.id = ${sql.ref(column)})`;
}
