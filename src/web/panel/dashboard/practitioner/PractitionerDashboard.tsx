import type { ReactNode } from 'react';
import { NeedsAttention } from '../attention/NeedsAttention.tsx';
import styles from '../dashboard.module.css';
import { Today } from './Today.tsx';

export default function PractitionerDashboard(): ReactNode {
  return (
    <div className={styles.narrowAndWide}>
      <Today />
      <NeedsAttention />
    </div>
  );
}
