import type { Input } from '../../../../shared/contract/endpoint.ts';
import {
  VOUCHER_KIND_NAMES,
  VOUCHER_STATE_NAMES,
  type exportVouchers as endpoint,
  type VoucherSummary,
} from '../../../../shared/contract/vouchers.ts';
import { forbidden } from '../../../../shared/errors.ts';
import type { Download } from '../../../platform/http/download.ts';
import type { Scope } from '../../../platform/http/route.ts';
import { exportList } from '../../../platform/list-export.ts';
import type { TableColumn } from '../../../platform/table-download.ts';
import { narrowedTo } from '../books/sight.ts';
import { pageWindow } from '../books/sql.ts';
import { matchingVouchers } from './list-vouchers.ts';
import { selectVouchers } from './select-vouchers.ts';

const columns: TableColumn<VoucherSummary>[] = [
  // Whoever holds a whole code can spend it.
  { header: 'Code ends in', value: ({ code }) => code.slice(-4) },
  { header: 'Kind', value: ({ kind }) => VOUCHER_KIND_NAMES[kind] },
  { header: 'Name', value: ({ name }) => name },
  { header: 'State', value: ({ state }) => VOUCHER_STATE_NAMES[state] },
  { header: 'Issued', kind: 'date', value: ({ issuedOn }) => issuedOn },
  { header: 'Expires', kind: 'date', value: ({ expiresOn }) => expiresOn },
  { header: 'Buyer', value: ({ buyer }) => buyer?.name },
  { header: 'Amount', kind: 'money', value: ({ amount }) => amount },
  { header: 'Percent', value: ({ percent }) => percent },
  { header: 'Balance', kind: 'money', value: ({ balance }) => balance },
  { header: 'Sessions or uses', value: ({ uses }) => uses },
  { header: 'Used', value: ({ kind, used }) => (kind === 'GIFT' ? null : used) },
];

export function exportVouchers(
  scope: Scope,
  { format, ...filter }: Input<typeof endpoint>,
): Promise<Download> {
  return exportList(scope, { name: 'vouchers', format, columns }, (ctx, window) => {
    if (narrowedTo(ctx))
      throw forbidden('Vouchers are the whole clinic’s, and you see only your own takings.');
    return selectVouchers(ctx, matchingVouchers(ctx, filter), pageWindow(window));
  });
}
