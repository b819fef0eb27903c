import { sql, type RawBuilder } from 'kysely';

export function clientName(column: string): RawBuilder<string> {
  return sql`(
    select concat_ws(' ', c.first_name, c.last_name) from clients c where c.id = ${sql.ref(column)})`;
}

export function categoryName(column: string): RawBuilder<string | null> {
  return sql`(select c.name from programme_categories c where c.id = ${sql.ref(column)})`;
}
