// The one module that rounds money. It follows EN 16931: each line is rounded, tax is worked out
// once for each rate on the sum of its lines, and halves go away from zero.

/** A percentage, or a fixed amount. */
export type Portion = { percent: number } | { amount: number };

export interface LineToPrice {
  quantity: number;
  unitPrice: number;
  taxRate: number;
  discount?: Portion | null;
}

export interface LineSums {
  /** The line's own discount and its part of the invoice's. */
  discountAmount: number;
  /** As printed: after discounts, and with tax if prices include it. */
  amount: number;
  net: number;
  tax: number;
}

interface TaxAtRate {
  rate: number;
  net: number;
  tax: number;
}

export interface Totals {
  /** By rising rate. */
  taxes: TaxAtRate[];
  net: number;
  tax: number;
  total: number;
}

// Quantities and rates have four decimals, so at this scale they are whole.
const SCALE = 10_000;
const WHOLE = 100 * SCALE;
const scaled = (value: number): number => Math.round(value * SCALE);

export function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/** amount × part ÷ whole, exactly, for a positive `whole`. */
function fraction(amount: number, part: number, whole: number): number {
  const twice = 2n * BigInt(amount) * BigInt(part);
  const divisor = BigInt(whole);
  return Number((twice + (twice < 0n ? -divisor : divisor)) / (2n * divisor));
}

/** Shares an amount out by weight, so that the parts add up to it exactly. */
export function apportion(amount: number, weights: number[]): number[] {
  const whole = sum(weights);
  return runningParts(weights, (soFar) => (whole > 0 ? fraction(amount, soFar, whole) : 0));
}

function runningParts(weights: number[], upTo: (weightSoFar: number) => number): number[] {
  let soFar = 0;
  return weights.map((weight) => {
    const before = upTo(soFar);
    soFar += weight;
    return upTo(soFar) - before;
  });
}

export function taxOn(amount: number, rate: number, includesTax: boolean): number {
  return fraction(amount, scaled(rate), includesTax ? WHOLE + scaled(rate) : WHOLE);
}

/** Never more than the amount itself, and nothing of a negative one. */
function portionOf(amount: number, portion: Portion | null | undefined): number {
  if (!portion || amount <= 0) return 0;
  return 'percent' in portion
    ? fraction(amount, scaled(portion.percent), WHOLE)
    : Math.min(portion.amount, amount);
}

/** What the next of a pack's sessions is worth. The last one takes the remainder. */
export function sessionValue(balance: number, sessionsLeft: number): number {
  return Math.floor(balance / sessionsLeft);
}

/** Gives each line its part of its rate's tax. `settle` may put another sum in that tax's place. */
export function withTax<Line extends { amount: number; taxRate: number }>(
  lines: Line[],
  includesTax: boolean,
  settle: (tax: number, rate: number) => number = (tax) => tax,
): (Line & { net: number; tax: number })[] {
  const taxes = new Map<Line, number>();
  for (const rate of ratesOf(lines)) {
    const atRate = lines.filter(({ taxRate }) => taxRate === rate);
    const amounts = atRate.map(({ amount }) => amount);
    const parts = runningParts(amounts, (soFar) => taxOn(soFar, rate, includesTax));
    parts[parts.length - 1]! += settle(sum(parts), rate) - sum(parts);
    atRate.forEach((line, index) => taxes.set(line, parts[index]!));
  }
  return lines.map((line) => {
    const tax = taxes.get(line)!;
    return { ...line, tax, net: includesTax ? line.amount - tax : line.amount };
  });
}

export function ratesOf(lines: { taxRate: number }[]): number[] {
  return [...new Set(lines.map(({ taxRate }) => taxRate))].sort((a, b) => a - b);
}

export function totalsOf(lines: { taxRate: number; net: number; tax: number }[]): Totals {
  const taxes = ratesOf(lines).map((rate) => {
    const atRate = lines.filter(({ taxRate }) => taxRate === rate);
    return { rate, net: sum(atRate.map(({ net }) => net)), tax: sum(atRate.map(({ tax }) => tax)) };
  });
  const net = sum(taxes.map((atRate) => atRate.net));
  const tax = sum(taxes.map((atRate) => atRate.tax));
  return { taxes, net, tax, total: net + tax };
}

/** `discount` is off the whole invoice, and is spread over its lines after their own. */
export function priceInvoice<Line extends LineToPrice>(
  lines: Line[],
  { pricesIncludeTax, discount }: { pricesIncludeTax: boolean; discount?: Portion | null },
): Totals & { lines: (Line & LineSums)[] } {
  const full = lines.map(({ unitPrice, quantity }) => fraction(unitPrice, scaled(quantity), SCALE));
  const reduced = full.map((amount, index) => amount - portionOf(amount, lines[index]!.discount));
  const weights = reduced.map((amount) => Math.max(amount, 0));
  const spread = apportion(portionOf(sum(reduced), discount), weights);

  const discounted = lines.map((line, index) => {
    const amount = reduced[index]! - spread[index]!;
    return { ...line, amount, discountAmount: full[index]! - amount };
  });
  const priced = withTax(discounted, pricesIncludeTax);
  return { ...totalsOf(priced), lines: priced };
}
