import type { TableColumnType } from 'antd';
import type { ReactNode } from 'react';
import type { Named, PayerName } from '../../../../shared/contract/billing.ts';
import { useFormat } from '../../ui/me.ts';
import styles from '../billing.module.css';
import { Amount } from './Sums.tsx';

type Column<Item> = TableColumnType<Item>;

export function amountColumn<Item>(
  title: string,
  amountOf: (item: Item) => number | null,
  from?: 'sm' | 'md' | 'lg',
): Column<Item> {
  return {
    title,
    key: title,
    align: 'end',
    responsive: from && [from],
    render(_value, item) {
      const amount = amountOf(item);
      return amount !== null && <Amount of={amount} />;
    },
  };
}

export function Day({ date }: { date: string | null }): ReactNode {
  const format = useFormat();
  return date && <span className={styles.amount}>{format.date(date)}</span>;
}

/** The client, with the payer beneath where that is someone else. */
export function ClientAndPayer({
  client,
  payer,
}: {
  client: Named | null;
  payer: PayerName;
}): ReactNode {
  return (
    <div style={{ overflowWrap: 'anywhere' }}>
      {(client ?? payer).name}
      {client && client.id !== payer.id && (
        <small className="muted" style={{ display: 'block' }}>
          Payer: {payer.name}
        </small>
      )}
    </div>
  );
}

/** On a phone, where a row has room for three cells, this stands in for the column of that name. */
export function OnPhone({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.phoneOnly}>{children}</div>;
}
