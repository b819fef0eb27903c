import { Suspense, useState, type ReactNode } from 'react';
import { readDay } from '../../../../shared/contract/dashboard.ts';
import { useApi } from '../../../lib/use-api.ts';
import { NotReached } from '../../automatic-mail/NotReached.tsx';
import styles from '../dashboard.module.css';
import { AppointmentCard } from '../dialogs.ts';
import { KEPT_CURRENT } from '../kept-current.ts';
import { Arrivals } from './Arrivals.tsx';
import { DeskFigures } from './DeskFigures.tsx';
import { Gaps } from './Gaps.tsx';
import { RecallsDue } from './RecallsDue.tsx';
import { Unconfirmed } from './Unconfirmed.tsx';
import { UnreadMessages } from './UnreadMessages.tsx';

export default function DeskDashboard(): ReactNode {
  const query = useApi(readDay, {}, KEPT_CURRENT);
  const [openedId, open] = useState<string>();
  return (
    <>
      <DeskFigures day={query.data} />
      <div className={styles.halves}>
        <div>
          <Arrivals query={query} open={open} />
          <NotReached />
          <Unconfirmed nextDate={query.data?.next?.date} open={open} />
        </div>
        <div>
          <UnreadMessages />
          <Gaps />
          <RecallsDue />
        </div>
      </div>
      <Suspense>
        {openedId && <AppointmentCard id={openedId} onClose={() => open(undefined)} />}
      </Suspense>
    </>
  );
}
