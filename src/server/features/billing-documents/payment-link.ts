import { currencyDigits } from '../../../shared/money.ts';

interface Payable {
  paymentLink: string | null;
  number: string | null;
  currency: string;
  balance: number;
}

/** The clinic's link for paying online, filled in for one invoice. */
export function paymentLinkOf({
  paymentLink,
  number,
  currency,
  balance,
}: Payable): string | undefined {
  const digits = currencyDigits(currency);
  return paymentLink
    ?.replaceAll('{number}', () => encodeURIComponent(number ?? ''))
    .replaceAll('{amount}', (balance / 10 ** digits).toFixed(digits));
}
