import { Flex } from 'antd';
import type { ReactNode } from 'react';
import styles from './ui.module.css';

interface Props {
  title: string;
  /** What to do first. */
  children?: ReactNode;
  actions?: ReactNode;
}

export function EmptyState({ title, children, actions }: Props): ReactNode {
  return (
    <div className={styles.empty}>
      <strong>{title}</strong>
      {children}
      {actions && (
        <Flex gap={8} justify="center" wrap style={{ marginTop: 16 }}>
          {actions}
        </Flex>
      )}
    </div>
  );
}
