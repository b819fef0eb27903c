import { Button, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { EmptyState } from './EmptyState.tsx';

/** A query, or several taken as one. */
export interface Loading<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch: () => unknown;
}

interface Props<Data> {
  query: Loading<Data>;
  children: (data: Data) => ReactNode;
}

/** A query's loading and error states. A failed refetch leaves the screen, and any typing, be. */
export function Loaded<Data>({ query, children }: Props<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error)
    return <Skeleton active title={false} paragraph={{ rows: 4 }} style={{ padding: 24 }} />;
  return (
    <EmptyState
      title="This could not be loaded"
      actions={<Button onClick={() => void query.refetch()}>Try again</Button>}
    >
      {query.error.message}
    </EmptyState>
  );
}
