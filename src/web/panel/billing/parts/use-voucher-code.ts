import {
  lookUpVoucher,
  VOUCHER_KIND_NAMES,
  VOUCHER_STATE_NAMES,
  type Voucher,
  type VoucherKind,
} from '../../../../shared/contract/vouchers.ts';
import { useApi } from '../../../lib/use-api.ts';

const CODE_LENGTH = 12;

interface Found {
  /** Only one that can be used here. */
  voucher?: Voucher;
  problem?: string;
}

/** Looks a code up as soon as all of it has been typed. */
export function useVoucherCode(typed: string | null | undefined, kind?: VoucherKind): Found {
  const code = (typed ?? '').replace(/[\s-]/g, '');
  const isWhole = code.length >= CODE_LENGTH;
  const { data, error } = useApi(lookUpVoucher, isWhole ? { code } : null, { quiet: true });
  if (!data) return { problem: error?.message };
  if (kind && data.kind !== kind)
    return { problem: `This code belongs to a ${VOUCHER_KIND_NAMES[data.kind].toLowerCase()}.` };
  if (data.state !== 'ACTIVE')
    return {
      problem: `This cannot be used: it is ${VOUCHER_STATE_NAMES[data.state].toLowerCase()}.`,
    };
  return { voucher: data };
}
