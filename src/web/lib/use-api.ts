import { keepPreviousData, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Endpoint, Output, Request } from '../../shared/contract/endpoint.ts';
import { call } from './api.ts';
import { queryClient } from './query-client.ts';

interface Options {
  /** Goes on showing the last answer while the next loads, as when paging or typing a search. */
  keepPrevious?: boolean;
  /** No error toast, because the screen shows the refusal itself. */
  quiet?: boolean;
  /** In milliseconds, for progress that no live event reports. */
  pollEvery?: number | false;
}

/** The cache key of a request, or without one, of all requests to the endpoint. */
export function apiKey<E extends Endpoint>(target: E, request?: Request<E> | null): unknown[] {
  return request === undefined ? [target.path] : [target.path, request];
}

async function read<E extends Endpoint>(target: E, request: Request<E>): Promise<Output<E>> {
  return (await call(target, request, { quiet: true })).data;
}

/** Fetches what `useApi` is likely to be asked for next, unless a current answer is at hand. */
export function prefetchApi<E extends Endpoint>(target: E, request: Request<E>): void {
  void queryClient.prefetchQuery({
    queryKey: apiKey(target, request),
    queryFn: () => read(target, request),
    meta: { reads: target.reads, quiet: true },
  });
}

/** An endpoint's answer, kept current. A null request waits and fetches nothing. */
export function useApi<E extends Endpoint>(
  target: E,
  request: Request<E> | null,
  { keepPrevious, quiet, pollEvery }: Options = {},
): UseQueryResult<Output<E>> {
  return useQuery({
    queryKey: apiKey(target, request),
    queryFn: request ? () => read(target, request) : skipToken,
    meta: { reads: target.reads, quiet },
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    refetchInterval: pollEvery,
  });
}
