import { QueryCache, QueryClient } from '@tanstack/react-query';
import { ApiError } from '../../shared/errors.ts';
import type { Topic } from '../../shared/topics.ts';
import { toastError } from './api.ts';
import { session } from './session.ts';

const isRefusal = (error: Error): boolean =>
  error instanceof ApiError && error.body.statusCode >= 400 && error.body.statusCode < 500;

/** Data never goes stale by itself: changes, here or announced by the server, invalidate it. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: Infinity,
      retry: (failures, error) => failures < 1 && !isRefusal(error),
      refetchOnWindowFocus: false,
      refetchOnReconnect: false,
      networkMode: 'always',
    },
    mutations: { networkMode: 'always' },
  },
  queryCache: new QueryCache({
    onError: (error, query) => void (query.meta?.quiet || toastError(error)),
  }),
});

session.subscribe(() => queryClient.clear());

export function invalidateTopics(topics: readonly Topic[] = []): Promise<void> {
  return queryClient.invalidateQueries({
    predicate: ({ meta }) =>
      topics.some((topic) => (meta?.reads as Topic[] | undefined)?.includes(topic)),
  });
}
