import type { ReactNode } from 'react';
import { NotReached } from '../../automatic-mail/NotReached.tsx';
import { NeedsAttention } from '../attention/NeedsAttention.tsx';
import styles from '../dashboard.module.css';
import { Today } from './Today.tsx';

export default function PractitionerDashboard(): ReactNode {
  return (
    <div className={styles.narrowAndWide}>
      <div>
        <Today />
        <NotReached />
      </div>
      <NeedsAttention />
    </div>
  );
}
