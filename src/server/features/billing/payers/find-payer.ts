import { sql, type RawBuilder } from 'kysely';
import type { PayerName } from '../../../../shared/contract/billing.ts';
import { badInput, notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { either } from '../../../platform/database/either.ts';
import { rowsOf } from '../../../platform/database/rows.ts';
import { person } from '../books/sql.ts';

/** On `clients c`: the payer of the client's own share. */
export const billedTo = either('c.billed_contact_id', 'c.billed_client_id', 'c.id');

/** A column of the terms of the payer that `payerId` gives. */
export function termsOf(payerId: RawBuilder<unknown>, column: string): RawBuilder<unknown> {
  return sql`(select ${sql.ref(column)} from payer_terms where payer_id = ${payerId} order by id desc limit 1)`;
}

/** The payer who is named, or else whoever is billed for the client. Both must exist. */
export async function findPayer(
  ctx: ClinicContext,
  { clientId, payerId }: { clientId?: string | null; payerId?: string | null },
): Promise<PayerName> {
  let id = payerId;
  if (clientId) {
    const [client] = await rowsOf<{ id: string }>(
      ctx,
      sql`select ${billedTo} as id from clients c where c.id = ${clientId}`,
    );
    if (!client) throw notFound('client');
    id ??= client.id;
  }
  if (!id) throw badInput('clientId', 'Choose a client or a payer.');
  const [found] = await rowsOf<{ payer: PayerName | null }>(
    ctx,
    sql`select ${person('wanted.id')} as payer from (select ${id}::uuid as id) wanted`,
  );
  if (!found?.payer) throw notFound('payer');
  return found.payer;
}
