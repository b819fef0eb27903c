import {
  VOUCHER_KIND_NAMES,
  type VoucherKind,
  type VoucherSummary,
} from '../../../../shared/contract/vouchers.ts';
import { conflict } from '../../../../shared/errors.ts';
import { formatFor } from '../../../../shared/format.ts';
import { inWords, type Books } from '../books/open-books.ts';
import { findVoucher } from './select-vouchers.ts';

const named = (kind: VoucherKind): string => VOUCHER_KIND_NAMES[kind].toLowerCase();

export function assertUsable(books: Books, { kind, state, expiresOn }: VoucherSummary): void {
  if (state === 'ACTIVE') return;
  const why = {
    USED: () => (kind === 'GIFT' ? `has ${inWords(books, 0)} left` : 'is used up'),
    EXPIRED: () => `was good until ${formatFor(books.clinic).date(expiresOn!)}`,
    ON_HOLD: () => 'is on hold until its sale is paid',
    VOID: () => 'is void',
    REFUNDED: () => 'was refunded',
  }[state];
  throw conflict(`VOUCHER_${state}`, `This ${named(kind)} ${why()}.`);
}

export async function findUsable(
  books: Books,
  code: string,
  kind: VoucherKind,
): Promise<VoucherSummary> {
  const voucher = await findVoucher(books, { code });
  if (voucher.kind !== kind) {
    throw conflict('VOUCHER_KIND', `This is a ${named(voucher.kind)}, not a ${named(kind)}.`);
  }
  assertUsable(books, voucher);
  return voucher;
}
