import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { METHOD_NAMES } from '../../../../shared/contract/billing.ts';
import type { CashUp } from '../../../../shared/contract/cash-up.ts';
import { ENTRY_NAMES } from '../../../../shared/contract/payers.ts';
import { dotted } from '../../../../shared/words.ts';
import { useFormat } from '../../ui/me.ts';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';
import styles from '../billing.module.css';
import { Amount } from '../parts/Sums.tsx';
import { paymentPath } from '../paths.ts';

export function CashUpSheet({ day }: { day: CashUp }): ReactNode {
  const format = useFormat();
  return (
    <>
      <div className={styles.halves}>
        <ByMethod day={day} />
        <Section title="By who took it">
          <Rows>
            {day.takers.map(({ takenBy, received, methods }) => (
              <Row
                key={takenBy?.id ?? ''}
                name={takenBy?.name ?? 'Not recorded'}
                detail={dotted(
                  ...methods.map(
                    ({ method, net }) => `${METHOD_NAMES[method]} ${format.money(net)}`,
                  ),
                )}
              >
                <strong>
                  <Amount of={received} />
                </strong>
              </Row>
            ))}
          </Rows>
        </Section>
      </div>
      <Section title="Entries">
        <table className={styles.table}>
          <thead>
            <tr>
              <th>Payer</th>
              <th className={styles.wideOnly}>Taken by</th>
              <th>Method</th>
              <th>Amount</th>
            </tr>
          </thead>
          <tbody>
            {day.payments.map(({ id, number, kind, payer, takenBy, method, amount, reference }) => (
              <tr key={id}>
                <td>
                  <Link to={paymentPath(id)}>{payer.name}</Link>
                  <small>{dotted(`${ENTRY_NAMES[kind]} ${number}`, reference)}</small>
                </td>
                <td className={styles.wideOnly}>{takenBy?.name}</td>
                <td>{METHOD_NAMES[method]}</td>
                <td>{format.money(amount)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Section>
    </>
  );
}

function ByMethod({ day: { methods, totals } }: { day: CashUp }): ReactNode {
  const format = useFormat();
  const cells = (...amounts: number[]): ReactNode =>
    amounts.map((amount, index) => <td key={index}>{format.money(amount)}</td>);
  return (
    <Section
      title="By method"
      description={
        totals.byVoucher !== 0 &&
        `Gift vouchers paid for another ${format.money(totals.byVoucher)}, which is not money in the till.`
      }
    >
      <table className={styles.table}>
        <thead>
          <tr>
            <th>Method</th>
            <th>Taken</th>
            <th>Refunded</th>
            <th>Received</th>
          </tr>
        </thead>
        <tbody>
          {methods
            .filter(({ method }) => method !== 'VOUCHER')
            .map(({ method, count, taken, refunded, net }) => (
              <tr key={method}>
                <th scope="row">
                  {METHOD_NAMES[method]} <span className="muted">({count})</span>
                </th>
                {cells(taken, refunded, net)}
              </tr>
            ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            {cells(totals.taken, totals.refunded, totals.received)}
          </tr>
        </tfoot>
      </table>
    </Section>
  );
}
