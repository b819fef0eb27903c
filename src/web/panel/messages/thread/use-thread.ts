import {
  keepPreviousData,
  useInfiniteQuery,
  type InfiniteData,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';
import type { listClientMessages, Thread } from '../../../../shared/contract/messages.ts';
import { call } from '../../../lib/api.ts';
import { THREAD_PAGE_SIZE, THREAD_PAGING } from '../../../lib/threads.ts';
import { apiKey } from '../../../lib/use-api.ts';

/** A client's messages, or a colleague's. */
export type ThreadEndpoint = typeof listClientMessages;

export function useThread(
  endpoint: ThreadEndpoint,
  request: { id: string; search?: string },
): UseInfiniteQueryResult<InfiniteData<Thread>> {
  return useInfiniteQuery({
    queryKey: apiKey(endpoint, request),
    async queryFn({ pageParam: page }) {
      const paged = { ...request, page, pageSize: THREAD_PAGE_SIZE };
      return (await call(endpoint, paged, { quiet: true })).data;
    },
    ...THREAD_PAGING,
    meta: { reads: endpoint.reads },
    placeholderData: keepPreviousData,
  });
}
