import type { Input } from '../../../../shared/contract/endpoint.ts';
import {
  INVOICE_STATE_NAMES,
  type exportInvoices as endpoint,
  type InvoiceSummary,
} from '../../../../shared/contract/invoices.ts';
import type { Download } from '../../../platform/http/download.ts';
import type { Scope } from '../../../platform/http/route.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { exportLongList } from '../../../platform/list-export.ts';
import type { TableColumn } from '../../../platform/table-download.ts';
import { matchingInvoices } from './list-invoices.ts';
import { selectInvoiceIds, selectInvoices } from './select-invoices.ts';

const AMOUNTS = {
  net: 'Net',
  tax: 'Tax',
  total: 'Total',
  paid: 'Paid',
  credited: 'Credited',
  writtenOff: 'Written off',
  balance: 'Balance',
} as const;

const columns: TableColumn<InvoiceSummary>[] = [
  { header: 'Number', value: ({ number }) => number },
  { header: 'Date', kind: 'date', value: ({ date }) => date },
  { header: 'Due', kind: 'date', value: ({ dueDate }) => dueDate },
  { header: 'State', value: ({ state }) => INVOICE_STATE_NAMES[state] },
  { header: 'Client', value: ({ client }) => client?.name },
  { header: 'Payer', value: ({ payer }) => payer.name },
  { header: 'Practitioner', value: ({ practitioner }) => practitioner?.name },
  { header: 'Reference', value: ({ reference }) => reference },
  // Drafts and void invoices are listed without amounts, so that each column adds up to the books.
  ...(Object.keys(AMOUNTS) as (keyof typeof AMOUNTS)[]).map(
    (field): TableColumn<InvoiceSummary> => ({
      header: AMOUNTS[field],
      kind: 'money',
      value: (invoice) => (invoice.status === 'ISSUED' ? invoice[field] : null),
    }),
  ),
];

export function exportInvoices(
  scope: Scope,
  { format, ...filter }: Input<typeof endpoint>,
): Promise<Download> {
  return exportLongList(
    scope,
    { name: 'invoices', format, columns },
    {
      ids: (ctx) => selectInvoiceIds(ctx, matchingInvoices(ctx, filter)),
      read: (ctx, ids) => selectInvoices(ctx, isAmong('i.id', ids)),
    },
  );
}
