import type { InvoiceLine, LineDetails } from '../../../../shared/contract/invoices.ts';
import type { Product } from '../../../../shared/contract/products.ts';
import type { Billable } from '../../../../shared/contract/uninvoiced.ts';
import type { LineToPrice, Portion } from '../../../../shared/pricing.ts';
import { numberIn, portionIn, type Typed } from '../parts/inputs.tsx';

/** An invoice's line while it is being typed. */
export interface LineRow extends Pick<
  LineDetails,
  'description' | 'appointmentId' | 'share' | 'productId' | 'practitionerId'
> {
  key: number;
  quantity: Typed<number>;
  unitPrice: Typed<number>;
  taxRate: Typed<number>;
  discount: Typed<Portion>;
  serviceDate?: string | null;
}

let lastKey = 0;

export function freeRow(taxRate: number): LineRow {
  return { key: ++lastKey, description: '', quantity: 1, unitPrice: null, taxRate, discount: null };
}

export function productRow({ id, name, price, taxRate }: Product): LineRow {
  return { ...freeRow(taxRate), description: name, unitPrice: price, productId: id };
}

export function visitRow({
  appointmentId,
  share,
  start,
  description,
  amount,
  taxRate,
}: Billable): LineRow {
  return {
    ...freeRow(taxRate),
    appointmentId,
    share,
    description,
    unitPrice: amount,
    serviceDate: start,
  };
}

export function storedRow(line: InvoiceLine): LineRow {
  return { ...line, key: ++lastKey };
}

/** A row that nothing was typed into is no line. */
export const isBlank = (row: LineRow): boolean => !row.description.trim() && row.unitPrice === null;

export function toPrice({ quantity, unitPrice, taxRate, discount }: LineRow): LineToPrice {
  const rate = Math.max(0, numberIn(taxRate));
  return {
    quantity: numberIn(quantity),
    unitPrice: numberIn(unitPrice),
    taxRate: rate,
    discount: portionIn(discount),
  };
}

export function toLine(row: LineRow): LineDetails {
  const { description, appointmentId, share, productId, practitionerId } = row;
  return { ...toPrice(row), description, appointmentId, share, productId, practitionerId };
}

function problemWithRow({
  description,
  quantity,
  unitPrice,
  taxRate,
  discount,
}: LineRow): string | undefined {
  if (!description.trim()) return 'enter a description';
  if (typeof quantity !== 'number') return 'enter a quantity, with at most four decimals';
  if (typeof unitPrice !== 'number')
    return unitPrice ? `“${unitPrice}” is not an amount` : 'enter a price';
  if (typeof discount === 'string') return `“${discount}” is neither a percentage nor an amount`;
  if (typeof taxRate !== 'number' || taxRate < 0 || taxRate > 100)
    return 'enter a tax rate from 0 to 100';
}

export function problemWithRows(rows: LineRow[]): string | undefined {
  if (rows.every(isBlank)) return 'Add at least one line';
  const problems = rows.map((row) => !isBlank(row) && problemWithRow(row));
  const index = problems.findIndex(Boolean);
  return index < 0 ? undefined : `Line ${index + 1}: ${problems[index]}`;
}
