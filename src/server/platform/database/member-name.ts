import { sql, type Expression, type RawBuilder } from 'kysely';

/** The name of the team member whose id is in this column, or is this expression. */
export function memberName<Name extends string | null = string | null>(
  id: string | Expression<unknown>,
): RawBuilder<Name> {
  return sql`(
    select named_user.first_name || ' ' || named_user.last_name
    from memberships named join users named_user on named_user.id = named.user_id
    where named.id = ${typeof id === 'string' ? sql.ref(id) : id})`;
}
