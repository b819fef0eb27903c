import type { InvoiceState } from '../../../../shared/contract/invoices.ts';

export const STILL_TO_PAY: InvoiceState[] = ['UNPAID', 'PART_PAID', 'OVERDUE'];
