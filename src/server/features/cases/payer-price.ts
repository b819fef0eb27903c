import { sql, type Expression, type RawBuilder } from 'kysely';
import type { Case } from '../../../shared/contract/cases.ts';
import type { ClinicContext } from '../../platform/context.ts';

/** A payer's own price for a service, which billing puts in place of the appointment's. */
export function payerPrice(
  payerId: Expression<unknown>,
  serviceId: Expression<unknown>,
): RawBuilder<number | null> {
  return sql`(
    select (prices ->> ${serviceId}::text)::bigint from payer_terms
    where payer_id = ${payerId} order by id desc limit 1)`;
}

/** What a visit at this price would be billed at on the case. */
export async function priceOnCase(
  { db }: ClinicContext,
  onCase: Case | undefined,
  { serviceId, price }: { serviceId: string; price: number },
): Promise<number> {
  if (!onCase?.payerId) return price;
  const own = payerPrice(sql.val(onCase.payerId), sql.val(serviceId));
  return (await db.selectNoFrom(own.as('own')).executeTakeFirstOrThrow()).own ?? price;
}
