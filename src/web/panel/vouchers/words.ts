import { VOUCHER_KIND_NAMES, type VoucherSummary } from '../../../shared/contract/vouchers.ts';
import type { Format } from '../../../shared/format.ts';
import { counted } from '../../../shared/words.ts';

export const nameOf = ({ name, kind }: VoucherSummary): string => name ?? VOUCHER_KIND_NAMES[kind];

/** What a voucher was worth when it was new. */
export function worthOf({ kind, amount, percent, uses }: VoucherSummary, format: Format): string {
  if (kind === 'PACK') return counted(uses ?? 0, 'session');
  const worth = percent === null ? format.money(amount ?? 0) : `${format.number(percent)}%`;
  return kind === 'DISCOUNT' ? `${worth} off` : worth;
}

export function leftOf(
  { kind, state, balance, uses, used }: VoucherSummary,
  format: Format,
): string {
  if (kind === 'GIFT') return `${format.money(balance)} left`;
  if (uses === null || !['ACTIVE', 'ON_HOLD', 'USED'].includes(state))
    return `Used ${counted(used, 'time')}`;
  return `${counted(uses - used, kind === 'PACK' ? 'session' : 'use')} left`;
}
