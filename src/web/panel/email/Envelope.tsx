import { Fragment, type ReactNode } from 'react';
import styles from './email.module.css';

/** The lines above a mail. Those without a value are left out. */
export function Envelope({ lines }: { lines: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className={styles.envelope}>
      {Object.entries(lines)
        .filter(([, value]) => Boolean(value))
        .map(([label, value]) => (
          <Fragment key={label}>
            <dt className="muted">{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}
