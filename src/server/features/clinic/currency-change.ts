import { sql } from 'kysely';
import { ApiError } from '../../../shared/errors.ts';
import { currencyDigits } from '../../../shared/money.ts';
import type { ClinicContext } from '../../platform/context.ts';

/** Amounts are stored as bare minor units, so another currency would give them another meaning. */
export async function assertPricesSurvive(
  { db }: ClinicContext,
  from: string,
  to: string,
): Promise<void> {
  if (from === to) return;
  const hasPrices = (table: 'appointments' | 'services' | 'products'): Promise<unknown> =>
    db.selectFrom(table).select('id').where('price', '>', 0).limit(1).executeTakeFirst();

  const { rows: entries } = await sql`
    select from invoices union all select from payments union all select from vouchers limit 1
  `.execute(db);
  if (entries.length > 0) {
    throw refusal(
      `There are invoices, payments or vouchers in ${from}, so the currency can no longer change.`,
    );
  }
  if (await hasPrices('appointments')) {
    throw refusal(
      `Appointments have been booked at prices in ${from}, so the currency can no longer change.`,
    );
  }
  if (
    currencyDigits(from) !== currencyDigits(to) &&
    ((await hasPrices('services')) || (await hasPrices('products')))
  ) {
    throw refusal(
      `${from} and ${to} have different decimals, so the prices of services and products would be misread. Have them set to 0 first, archived ones too.`,
    );
  }
}

function refusal(message: string): ApiError {
  const errors = [{ path: 'currency', message }];
  return new ApiError({ statusCode: 409, code: 'CURRENCY_IN_USE', message, errors });
}
