import type { ReactNode } from 'react';
import { useData } from '../api/hooks.ts';
import { Card } from '../ui/Card.tsx';
import { useFormat } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';
import styles from './account.module.css';
import { DocumentRow } from './DocumentRow.tsx';
import { MoreScreen } from './MoreScreen.tsx';
import { Pager, usePaging } from './paging.tsx';

export default function Receipts(): ReactNode {
  const query = useData('GET portal/receipts', usePaging());
  const format = useFormat();
  return (
    <MoreScreen title="Receipts">
      <Loaded query={query}>
        {({ items, total }) => (
          <>
            <Card>
              {items.length === 0 ? (
                'No receipts yet. There will be one here for each payment that you make.'
              ) : (
                <ul className={styles.rows}>
                  {items.map(({ id, number, date, amount }) => (
                    <li key={id}>
                      <DocumentRow
                        from="receipts"
                        id={id}
                        name={`${amount < 0 ? 'Refund' : 'Receipt'} ${number}`}
                        summary={`${format.money(Math.abs(amount))} ${amount < 0 ? 'paid back' : 'paid'}`}
                        detail={format.date(date)}
                      />
                    </li>
                  ))}
                </ul>
              )}
            </Card>
            <Pager path="/more/receipts" total={total} />
          </>
        )}
      </Loaded>
    </MoreScreen>
  );
}
