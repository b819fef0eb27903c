import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Invoice } from '../../../../shared/contract/invoices.ts';
import { dotted } from '../../../../shared/words.ts';
import { useFormat } from '../../ui/me.ts';
import styles from '../billing.module.css';
import { OnPhone } from '../parts/columns.tsx';
import { voucherPath } from '../paths.ts';

export function PaperLines({
  invoice: { lines, tax, pricesIncludeTax },
}: {
  invoice: Invoice;
}): ReactNode {
  const format = useFormat();
  const isTaxed = tax !== 0;
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th>Description</th>
          <th className={styles.wideOnly}>Quantity</th>
          <th className={styles.wideOnly}>Price</th>
          {isTaxed && <th className={styles.wideOnly}>Tax</th>}
          <th>{isTaxed && pricesIncludeTax ? 'Amount with tax' : 'Amount'}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.id}>
            <td>
              {line.voucherId ? (
                <Link to={voucherPath(line.voucherId)}>{line.description}</Link>
              ) : (
                line.description
              )}
              <small>
                {dotted(
                  line.serviceDate &&
                    dotted(
                      format.date(line.serviceDate),
                      line.practitionerName,
                      line.registrationNumber,
                    ),
                  line.discountAmount !== 0 && `${format.money(Math.abs(line.discountAmount))} off`,
                )}
              </small>
              {line.quantity !== 1 && (
                <OnPhone>
                  <small>
                    {format.number(line.quantity)} × {format.money(line.unitPrice)}
                  </small>
                </OnPhone>
              )}
            </td>
            <td className={styles.wideOnly}>{format.number(line.quantity)}</td>
            <td className={styles.wideOnly}>{format.money(line.unitPrice)}</td>
            {isTaxed && <td className={styles.wideOnly}>{format.number(line.taxRate)}%</td>}
            <td>{format.money(line.amount)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
