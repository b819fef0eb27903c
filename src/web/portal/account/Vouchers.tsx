import type { ReactNode } from 'react';
import type { OwnVoucher } from '../../../shared/contract/portal-account.ts';
import { counted, dotted } from '../../../shared/words.ts';
import { useData } from '../api/hooks.ts';
import { Card } from '../ui/Card.tsx';
import { useFormat } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';
import styles from './account.module.css';
import { MoreScreen } from './MoreScreen.tsx';
import { useForWhom } from './use-for-whom.ts';

export default function Vouchers(): ReactNode {
  const query = useData('GET portal/vouchers', {});
  return (
    <MoreScreen title="Vouchers and packs">
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Card>You have no gift voucher or pack of sessions to use.</Card>
          ) : (
            items.map((voucher) => <Balance key={voucher.id} voucher={voucher} />)
          )
        }
      </Loaded>
    </MoreScreen>
  );
}

function Balance({ voucher }: { voucher: OwnVoucher }): ReactNode {
  const { kind, name, code, left, outOf, services, expiresOn, clientIds } = voucher;
  const { money, date } = useFormat();
  const whose = useForWhom()(...clientIds);
  const isPack = kind === 'PACK';
  return (
    <Card title={name ?? (isPack ? 'Pack of sessions' : 'Gift voucher')}>
      <p>
        <span className={styles.figure}>{isPack ? counted(left, 'session') : money(left)}</span>{' '}
        left of {isPack ? outOf : money(outOf)}
      </p>
      <div className={styles.bar} aria-hidden>
        <div style={{ width: `${(100 * left) / outOf}%` }} />
      </div>
      <p className="muted">
        {dotted(
          whose,
          services.join(', '),
          expiresOn ? `Use by ${date(expiresOn)}` : 'Does not expire',
        )}
      </p>
      {code && (
        <p>
          Give the code <strong className={styles.code}>{code}</strong> when you pay.
        </p>
      )}
    </Card>
  );
}
