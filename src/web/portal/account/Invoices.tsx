import type { ReactNode } from 'react';
import type { OwnInvoice } from '../../../shared/contract/portal-account.ts';
import { dotted } from '../../../shared/words.ts';
import { useData } from '../api/hooks.ts';
import { Card } from '../ui/Card.tsx';
import { useFormat } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';
import styles from './account.module.css';
import { DocumentRow } from './DocumentRow.tsx';
import { MoreScreen } from './MoreScreen.tsx';
import { Pager, usePaging } from './paging.tsx';
import { useForWhom } from './use-for-whom.ts';

export default function Invoices(): ReactNode {
  const query = useData('GET portal/invoices', usePaging());
  const { money } = useFormat();
  return (
    <MoreScreen title="Invoices">
      <Loaded query={query}>
        {({ items, total, leftToPay }) => {
          const settled = items.filter(({ balance }) => balance === 0);
          return (
            <>
              {total === 0 && <Card>No invoices yet.</Card>}
              {total > 0 && (
                <p className={styles.figure}>
                  {leftToPay > 0 ? `${money(leftToPay)} left to pay` : 'Nothing to pay'}
                </p>
              )}
              {items.map((each) => each.balance > 0 && <Owed key={each.id} invoice={each} />)}
              {settled.length > 0 && (
                <Card title="Settled">
                  <ul className={styles.rows}>
                    {settled.map((each) => (
                      <li key={each.id}>
                        <InvoiceRow invoice={each} />
                      </li>
                    ))}
                  </ul>
                </Card>
              )}
              <Pager path="/more/invoices" total={total} />
            </>
          );
        }}
      </Loaded>
      <p className="muted">What is billed to an insurer or to someone else is not shown here.</p>
    </MoreScreen>
  );
}

function InvoiceRow({ invoice }: { invoice: OwnInvoice }): ReactNode {
  const { id, kind, number, total, paid, balance, clientId } = invoice;
  const { money, date } = useFormat();
  const whose = useForWhom()(clientId);
  const standing = kind === 'CREDIT_NOTE' ? 'credited' : paid === total ? 'paid' : 'settled';
  const owed = balance < total ? `${money(balance)} left of ${money(total)}` : money(total);
  return (
    <DocumentRow
      from="invoices"
      id={id}
      name={`${kind === 'INVOICE' ? 'Invoice' : 'Credit note'} ${number}`}
      summary={balance > 0 ? owed : `${money(Math.abs(total))} ${standing}`}
      detail={dotted(date(invoice.date), whose)}
    />
  );
}

function Owed({ invoice }: { invoice: OwnInvoice }): ReactNode {
  const { number, dueDate, isOverdue, paymentDetails, paymentLink } = invoice;
  const { date } = useFormat();
  const due = dueDate ? `${isOverdue ? 'Was due on' : 'Due by'} ${date(dueDate)}` : 'To pay';
  return (
    <Card>
      <h2 className={isOverdue ? styles.overdue : undefined}>{due}</h2>
      <InvoiceRow invoice={invoice} />
      {paymentDetails && (
        <p className={styles.lines}>
          <strong>How to pay</strong>
          {`\n${paymentDetails}`}
        </p>
      )}
      {paymentLink && (
        <a className={styles.pay} href={paymentLink} target="_blank" rel="noreferrer">
          Pay {number} online
        </a>
      )}
      {!paymentDetails && !paymentLink && <p>Pay at the clinic, or ask it for another way.</p>}
    </Card>
  );
}
