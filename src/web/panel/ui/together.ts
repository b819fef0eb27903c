import type { UseQueryResult } from '@tanstack/react-query';
import type { Loading } from './Loaded.tsx';

/** Several queries as one, which has failed if any of them has. */
export function together<Data>(queries: UseQueryResult[], data: Data | undefined): Loading<Data> {
  const failed = queries.filter(({ error }) => error);
  return {
    data,
    error: failed[0]?.error ?? null,
    refetch: () => Promise.all(failed.map((query) => query.refetch())),
  };
}
