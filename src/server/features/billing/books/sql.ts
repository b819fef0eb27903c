import { sql, type Insertable } from 'kysely';
import type { PayerName } from '../../../../shared/contract/billing.ts';
import type { ListQuery } from '../../../../shared/contract/fields.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { Fragment } from '../../../platform/database/conditions.ts';
import { containing } from '../../../platform/database/queries.ts';
import type { DB } from '../../../platform/database/tables.ts';
import { matchingClients } from '../../clients/index.ts';

/** The ids of the clients, archived or not, and of the contacts that search text finds. */
export function peopleFoundBy(search: string): Fragment {
  return sql`(
    select client_id from ${matchingClients(search)}
    union all select client_id from ${matchingClients(search, true)}
    union all select id from contacts where name ilike ${containing(search)})`;
}

/** The client or contact in this column, as `{id, name, kind}`. */
export function person(column: string): Fragment {
  return sql`(select json_build_object('id', id, 'name', name, 'kind', kind)
    from payers where payers.id = ${sql.ref(column)})`;
}

/** The team member in this column, as `{id, name}`. */
export function member(column: string): Fragment {
  return sql`(select json_build_object('id', m.id, 'name', concat_ws(' ', u.first_name, u.last_name))
    from memberships m join users u on u.id = m.user_id where m.id = ${sql.ref(column)})`;
}

export function payerColumns({
  id,
  kind,
}: PayerName): Record<'payerClientId' | 'payerContactId', string | null> {
  return {
    payerClientId: kind === 'CLIENT' ? id : null,
    payerContactId: kind === 'CONTACT' ? id : null,
  };
}

export function pageWindow({ page, pageSize }: Pick<ListQuery, 'page' | 'pageSize'>): Fragment {
  return sql`limit ${pageSize} offset ${(page - 1) * pageSize}`;
}

// A statement takes only so many parameters.
const ROWS_AT_ONCE = 1000;

export async function insertAll<Table extends keyof DB>(
  { db }: ClinicContext,
  table: Table,
  rows: Insertable<DB[Table]>[],
): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    await db
      .insertInto(table)
      .values(rows.slice(start, start + ROWS_AT_ONCE))
      .execute();
  }
}

export function asJson(value: object | null | undefined): string | null {
  return value ? JSON.stringify(value) : null;
}
