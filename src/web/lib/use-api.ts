import { keepPreviousData, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Endpoint, Output, Request } from '../../shared/contract/endpoint.ts';
import { call } from './api.ts';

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

/** An endpoint's answer, kept current. A null request waits and fetches nothing. */
export function useApi<E extends Endpoint>(
  target: E,
  request: Request<E> | null,
  { keepPrevious, quiet, pollEvery }: Options = {},
): UseQueryResult<Output<E>> {
  return useQuery({
    queryKey: apiKey(target, request),
    queryFn: request ? async () => (await call(target, request, { quiet: true })).data : skipToken,
    meta: { reads: target.reads, quiet },
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    refetchInterval: pollEvery,
  });
}
