import toast from 'react-hot-toast';
import type { InvoiceSummary } from '../../../../shared/contract/invoices.ts';
import { counted } from '../../../../shared/words.ts';

export function announceInvoices(invoices: InvoiceSummary[]): void {
  const [first] = invoices;
  if (!first) toast('There was nothing left to invoice.');
  else if (first.status === 'DRAFT')
    toast.success(`Drafted ${counted(invoices.length, 'invoice')}`);
  else
    toast.success(`Issued ${invoices.length === 1 ? first.number : `${invoices.length} invoices`}`);
}
