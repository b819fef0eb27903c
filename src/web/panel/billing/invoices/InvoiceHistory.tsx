import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { METHOD_NAMES } from '../../../../shared/contract/billing.ts';
import type { Invoice } from '../../../../shared/contract/invoices.ts';
import { dotted } from '../../../../shared/words.ts';
import { useFormat } from '../../ui/me.ts';
import { History } from '../parts/History.tsx';
import { invoicePath, paymentPath } from '../paths.ts';

/** What lowered the balance, and what raised it again. */
const WORDS = {
  PAYMENT: ['paid', 'taken off again'],
  CREDIT_NOTE: ['credited', 'of credit taken back'],
  WRITE_OFF: ['written off', 'no longer written off'],
};

export function InvoiceHistory({ invoice }: { invoice: Invoice }): ReactNode {
  const { date, number, settlements, voidedAt, voidReason } = invoice;
  const format = useFormat();
  const settled = settlements.map(({ kind, id, number, date, amount, method, note }) => {
    const words = `${format.money(Math.abs(amount))} ${WORDS[kind][amount < 0 ? 1 : 0]}`;
    const path = id && (kind === 'PAYMENT' ? paymentPath(id) : invoicePath(id));
    return {
      date,
      what: path ? <Link to={path}>{words}</Link> : words,
      detail: dotted(method && METHOD_NAMES[method], number, note),
    };
  });
  const voided = voidedAt ? [{ date: voidedAt, what: 'Voided', detail: voidReason }] : [];
  return (
    <History happenings={[{ date, what: number ? 'Issued' : 'Drafted' }, ...settled, ...voided]} />
  );
}
