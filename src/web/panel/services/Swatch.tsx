import type { ReactNode } from 'react';
import styles from './services.module.css';

/** A service's colour, before its name. */
export function Swatch({ colour }: { colour: string }): ReactNode {
  return <span className={styles.swatch} style={{ background: colour }} aria-hidden />;
}
