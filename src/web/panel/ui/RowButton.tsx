import type { ReactNode } from 'react';
import styles from './ui.module.css';

/** What opens a row of a `DataList` by keyboard, where the row opens a drawer and not a page. */
export function RowButton(props: { onClick: () => void; children: ReactNode }): ReactNode {
  return <button type="button" className={styles.rowButton} {...props} />;
}
