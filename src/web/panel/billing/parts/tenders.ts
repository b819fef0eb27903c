import type { Method, Tender } from '../../../../shared/contract/billing.ts';
import { sum } from '../../../../shared/pricing.ts';
import { numberIn, type Typed } from './inputs.tsx';

/** One way of paying, while it is being filled in. */
export interface TenderRow {
  method: Method;
  /** Until one is typed, the row takes what the others leave. */
  amount?: Typed<number>;
  voucherCode?: string;
  /** The most that the gift voucher can give. */
  voucherBalance?: number;
  reference?: string;
}

export const BY_CARD: TenderRow[] = [{ method: 'CARD' }];

/** What each row pays of `due`. Gift vouchers are spent before money is asked for. */
export function amountsOf(rows: TenderRow[], due: number): Typed<number>[] {
  const amounts = rows.map(({ amount }) => amount);
  const isVoucher = (row: TenderRow): boolean => row.method === 'VOUCHER';
  for (const row of [...rows.filter(isVoucher), ...rows.filter((each) => !isVoucher(each))]) {
    if (row.amount !== undefined) continue;
    const left = Math.max(0, due - sum(amounts.map(numberIn)));
    const most = isVoucher(row) ? (row.voucherBalance ?? left) : left;
    amounts[rows.indexOf(row)] = Math.min(left, most);
  }
  return amounts.map((amount) => amount ?? null);
}

/** The rows that pay something, as the server takes them. */
export function toTenders(rows: TenderRow[], due: number): Tender[] {
  const amounts = amountsOf(rows, due);
  return rows
    .map(({ method, voucherCode, reference }, index) => ({
      method,
      amount: numberIn(amounts[index]),
      ...(method === 'VOUCHER' ? { voucherCode } : { reference }),
    }))
    .filter(({ amount }) => amount > 0);
}

export const totalOf = (tenders: Tender[]): number => sum(tenders.map(({ amount }) => amount));

export function problemWith(rows: TenderRow[]): string | undefined {
  const unread = rows.map(({ amount }) => amount).find((amount) => typeof amount === 'string');
  if (unread) return `“${unread}” is not an amount`;
  if (rows.some(({ method, voucherCode }) => method === 'VOUCHER' && !voucherCode?.trim()))
    return 'Please enter the voucher’s code';
}
