// What a credit note takes back of each line. Amounts here are positive for an ordinary line.
import { apportion, ratesOf, sum, taxOn, withTax } from '../../../../shared/pricing.ts';

/** What earlier credit notes have left of a line. */
export interface Remainder {
  id: string;
  taxRate: number;
  amount: number;
  tax: number;
}

export interface Credit extends Remainder {
  net: number;
}

const within = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

function leftAtRate(
  left: Remainder[],
  rate: number,
  includesTax: boolean,
): Record<'amount' | 'net' | 'tax', number> {
  const lines = left.filter(({ taxRate }) => taxRate === rate);
  const amount = sum(lines.map((line) => line.amount));
  const tax = sum(lines.map((line) => line.tax));
  return { amount, tax, net: includesTax ? amount - tax : amount };
}

/** The note that empties a rate takes all the tax that is left at it, so the notes and their invoice sum to zero. */
export function creditLines(
  left: Remainder[],
  amounts: Map<string, number>,
  includesTax: boolean,
): Credit[] {
  const lines = left.flatMap((line) =>
    amounts.has(line.id) ? { ...line, amount: amounts.get(line.id)! } : [],
  );
  return withTax(lines, includesTax, (tax, rate) => {
    const before = leftAtRate(left, rate, includesTax);
    const { amount } = leftAtRate(lines, rate, includesTax);
    if (amount === before.amount) return before.tax;
    if (amount < 0 || amount > before.amount) return tax;
    return within(tax, includesTax ? amount - before.net : 0, before.tax);
  });
}

/** Spreads a sum with tax, which is less than all that is left, over the rates and then their lines. */
export function creditTotal(left: Remainder[], total: number, includesTax: boolean): Credit[] {
  const rates = ratesOf(left).map((rate) => ({ rate, ...leftAtRate(left, rate, includesTax) }));
  const parts = apportion(
    total,
    rates.map(({ net, tax }) => Math.max(net + tax, 0)),
  );
  return rates.flatMap((before, index) => {
    const part = parts[index]!;
    if (part === 0) return [];
    const tax = within(taxOn(part, before.rate, true), part - before.net, before.tax);
    // Rounding can leave a unit of tax on a line of which nothing else is left.
    const lines = left.filter(
      (line) => line.taxRate === before.rate && (before.amount > 0 ? line.amount : line.tax) > 0,
    );
    const amounts = apportion(
      includesTax ? part : part - tax,
      lines.map(({ amount }) => amount),
    );
    const credited = lines.map((line, at) => ({ ...line, amount: amounts[at]! }));
    return withTax(credited, includesTax, () => tax).filter(
      (line) => line.amount !== 0 || line.tax !== 0,
    );
  });
}

/** For the single line of a voucher's sale, of which the unspent part is known without its tax. */
export function creditNet(line: Remainder, net: number, includesTax: boolean): Credit {
  const isAll = net === (includesTax ? line.amount - line.tax : line.amount);
  const tax = isAll ? line.tax : Math.min(taxOn(net, line.taxRate, false), line.tax);
  return { ...line, net, tax, amount: includesTax ? net + tax : net };
}
