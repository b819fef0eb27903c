import { formatFor } from '../../../../shared/format.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { paymentLinkOf } from '../../billing-documents/index.ts';
import type { Content } from '../compose.ts';

interface Overdue {
  number: string | null;
  dueDate: string;
  balance: number;
  /** Whom it is for, if a relative who is no client pays it. */
  clientName: string | null;
}

/** It takes the clinic's payment details as they are now, which an old invoice's may not be. */
export function aboutInvoices(
  { clinic }: ClinicContext,
  { paymentDetails, paymentLink }: Record<'paymentDetails' | 'paymentLink', string | null>,
  invoices: Overdue[],
): Omit<Content, 'client'> {
  const { date, money } = formatFor(clinic);
  const lines = invoices.map(
    ({ number, dueDate, balance, clientName }) =>
      `Invoice ${number}${clientName ? ` for ${clientName}` : ''}, due on ${date(dueDate)}: ${money(balance)}`,
  );
  return {
    values: {
      'invoice.details': lines.join('\n'),
      'invoice.balance': money(invoices.reduce((sum, { balance }) => sum + balance, 0)),
      'invoice.howToPay': paymentDetails,
    },
    buttons: invoices.flatMap((invoice) => {
      const link = paymentLinkOf({ ...invoice, paymentLink, currency: clinic.currency });
      return link ? [{ label: `Pay ${invoice.number} online`, link }] : [];
    }),
  };
}
