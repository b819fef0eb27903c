import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ApiError } from '../../../shared/errors.ts';
import { Button } from './Button.tsx';
import { Problem } from './Notice.tsx';
import styles from './ui.module.css';

interface Props<Data> {
  query: UseQueryResult<Data, ApiError>;
  children: (data: Data) => ReactNode;
}

/** A failed refetch leaves the screen, and any typing, be. */
export function Loaded<Data>({ query, children }: Props<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  return (
    <div className={styles.card}>
      <Problem error={query.error} />
      <Button onClick={() => void query.refetch()}>Try again</Button>
    </div>
  );
}

export function Loading(): ReactNode {
  return <div className={styles.loading} role="status" aria-label="Loading" />;
}
