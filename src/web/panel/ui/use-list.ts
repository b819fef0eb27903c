import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { Endpoint, Output, Request } from '../../../shared/contract/endpoint.ts';
import { useApi } from '../../lib/use-api.ts';
import { useDebounced } from '../../lib/use-debounced.ts';
import { useUrlState } from '../../lib/use-url-state.ts';

export interface List<Data> {
  query: UseQueryResult<Data>;
  target: Endpoint;
  /** The filters and the search, without the page. */
  request: Record<string, unknown>;
  page: number;
  pageSize: number;
  setPage: (page: number) => void;
  search: string;
  setSearch: (typed: string) => void;
}

/** A list endpoint with its page, which is in the address, and its search text, which never is. */
export function useList<E extends Endpoint>(
  target: E,
  filters: Request<E>,
  pageSize = 25,
): List<Output<E>> {
  const [address, setAddress] = useUrlState({ page: '1' });
  const [search, setSearch] = useState('');
  const page = Math.max(1, parseInt(address.page) || 1);
  const request = { ...filters, search: useDebounced(search.trim()) || undefined };

  return {
    query: useApi(target, { ...request, page, pageSize }, { keepPrevious: true }),
    target,
    request,
    page,
    pageSize,
    setPage: (next) => setAddress({ page: String(next) }),
    search,
    setSearch(typed) {
      setSearch(typed);
      setAddress({ page: '1' }, { replace: true });
    },
  };
}
