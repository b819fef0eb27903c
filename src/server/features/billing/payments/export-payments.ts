import { METHOD_NAMES } from '../../../../shared/contract/billing.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { ENTRY_NAMES } from '../../../../shared/contract/payers.ts';
import {
  PAYMENT_STATE_NAMES,
  type PaymentSummary,
  type exportPayments as endpoint,
} from '../../../../shared/contract/payments.ts';
import type { Download } from '../../../platform/http/download.ts';
import type { Scope } from '../../../platform/http/route.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { exportLongList } from '../../../platform/list-export.ts';
import type { TableColumn } from '../../../platform/table-download.ts';
import { matchingPayments } from './list-payments.ts';
import { selectPaymentIds, selectPayments } from './select-payments.ts';

const columns: TableColumn<PaymentSummary>[] = [
  { header: 'Number', value: ({ number }) => number },
  { header: 'Date', kind: 'date', value: ({ date }) => date },
  { header: 'Kind', value: ({ kind }) => ENTRY_NAMES[kind] },
  { header: 'State', value: ({ state }) => PAYMENT_STATE_NAMES[state] },
  { header: 'Method', value: ({ method }) => METHOD_NAMES[method] },
  { header: 'Payer', value: ({ payer }) => payer.name },
  { header: 'Client', value: ({ client }) => client?.name },
  {
    header: 'Invoices',
    value: ({ allocations }) => allocations.map(({ number }) => number).join(', '),
  },
  {
    header: 'Received',
    kind: 'money',
    value: ({ method, amount }) => (method === 'VOUCHER' ? null : amount),
  },
  {
    header: 'By voucher',
    kind: 'money',
    value: ({ method, amount }) => (method === 'VOUCHER' ? amount : null),
  },
  { header: 'Credit left', kind: 'money', value: ({ credit }) => credit },
  { header: 'Reference', value: ({ reference }) => reference },
  { header: 'Taken by', value: ({ takenBy }) => takenBy?.name },
  { header: 'Note', value: ({ note }) => note },
];

export function exportPayments(
  scope: Scope,
  { format, ...filter }: Input<typeof endpoint>,
): Promise<Download> {
  return exportLongList(
    scope,
    { name: 'payments', format, columns },
    {
      ids: (ctx) => selectPaymentIds(ctx, matchingPayments(filter)),
      read: (ctx, ids) => selectPayments(ctx, isAmong('p.id', ids)),
    },
  );
}
