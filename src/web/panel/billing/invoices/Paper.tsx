import { Fragment, type ReactNode } from 'react';
import type { Invoice } from '../../../../shared/contract/invoices.ts';
import { useFormat } from '../../ui/me.ts';
import { Sum, Sums } from '../parts/Sums.tsx';
import { TaxSums } from '../parts/TaxSums.tsx';
import styles from './paper.module.css';
import { PaperLines } from './PaperLines.tsx';

const lines = (...parts: (string | null)[]): string => parts.filter(Boolean).join('\n');

/** The invoice as its payer sees it, from the names and addresses that it keeps itself. */
export function Paper({ invoice }: { invoice: Invoice }): ReactNode {
  const { kind, status, printed, note } = invoice;
  const name = kind === 'INVOICE' ? 'Invoice' : 'Credit note';
  const isOwed = kind === 'INVOICE' && status === 'ISSUED';
  return (
    <article className={styles.paper} aria-label={name}>
      <div className={styles.spread}>
        <div className={styles.text}>
          <strong>{printed.clinicName}</strong>
          <div className="muted">
            {lines(
              printed.clinicAddress,
              printed.clinicPhone,
              printed.clinicEmail,
              printed.taxNumber && `Tax number ${printed.taxNumber}`,
            )}
          </div>
        </div>
        <h2>{{ DRAFT: 'Draft', VOID: 'Void', ISSUED: name }[status]}</h2>
      </div>
      <div className={styles.spread}>
        <div className={styles.text}>
          <h3>To</h3>
          {lines(printed.payerName, printed.payerAddress)}
        </div>
        <Particulars invoice={invoice} />
      </div>
      <PaperLines invoice={invoice} />
      <div className={styles.totals}>
        <Sums>
          <TaxSums {...invoice} />
          {isOwed && (
            <>
              <Sum optional name="Paid" amount={-invoice.paid} />
              <Sum optional name="Credited" amount={-Math.abs(invoice.credited)} />
              <Sum optional name="Written off" amount={-invoice.writtenOff} />
              <Sum strong name="To pay" amount={invoice.balance} />
            </>
          )}
        </Sums>
      </div>
      <Passage title={kind === 'INVOICE' ? 'Note' : 'Reason'} text={note} />
      {kind === 'INVOICE' && <Passage title="How to pay" text={printed.paymentDetails} />}
      {printed.footer && <small className={`muted ${styles.text}`}>{printed.footer}</small>}
    </article>
  );
}

function Particulars({ invoice }: { invoice: Invoice }): ReactNode {
  const { number, date, dueDate, printed, reference, credits, discountCode } = invoice;
  const format = useFormat();
  const facts = {
    Number: number,
    Date: number && format.date(date),
    Due: dueDate && format.date(dueDate),
    Corrects: credits?.number,
    Client: printed.clientName !== printed.payerName && printed.clientName,
    'Policy number': printed.policyNumber,
    Reference: reference,
    'Discount code': discountCode,
  };
  return (
    <dl className={styles.facts}>
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}

function Passage({ title, text }: { title: string; text: string | null }): ReactNode {
  return (
    text && (
      <div className={styles.text}>
        <h3>{title}</h3>
        {text}
      </div>
    )
  );
}
