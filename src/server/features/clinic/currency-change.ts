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
  const hasPrices = (table: 'appointments' | 'services'): Promise<unknown> =>
    db.selectFrom(table).select('id').where('price', '>', 0).limit(1).executeTakeFirst();

  if (await hasPrices('appointments')) {
    throw refusal(
      `Appointments have been booked at prices in ${from}, so the currency can no longer change.`,
    );
  }
  if (currencyDigits(from) !== currencyDigits(to) && (await hasPrices('services'))) {
    throw refusal(
      `${from} and ${to} have different decimals, so the services’ prices would be misread. Have them set to 0 first, archived ones too.`,
    );
  }
}

function refusal(message: string): ApiError {
  const errors = [{ path: 'currency', message }];
  return new ApiError({ statusCode: 409, code: 'CURRENCY_IN_USE', message, errors });
}
