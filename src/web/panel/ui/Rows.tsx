import { Flex } from 'antd';
import type { ReactNode } from 'react';
import styles from './rows.module.css';

/** A short list inside a `Section`, for which a table would be too much. */
export function Rows({ empty, children }: { empty?: string; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return <div className="muted">{empty}</div>;
  return <ul className={styles.rows}>{children}</ul>;
}

interface Props {
  name: ReactNode;
  detail?: ReactNode;
  /** What can be done about it. */
  children?: ReactNode;
}

export function Row({ name, detail, children }: Props): ReactNode {
  return (
    <li className={styles.row}>
      <div className={styles.words}>
        <div className={styles.name}>{name}</div>
        <div className="muted">{detail}</div>
      </div>
      <Flex gap={8} align="center" wrap>
        {children}
      </Flex>
    </li>
  );
}
