import {
  skipToken,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { ApiError } from '../../../shared/errors.ts';
import { withRetryKey } from '../../lib/retry-keys.ts';
import { saveFile } from '../../lib/save-file.ts';
import { fileOf } from '../../lib/transport.ts';
import { call, exchange, type CallOptions, type Got, type Sent } from './call.ts';
import type { Name } from './endpoints.ts';
import { queryClient } from './query-client.ts';

/** An endpoint's answer. A null request waits and fetches nothing. */
export function useData<N extends Name>(
  name: N,
  request: Sent<N> | null,
): UseQueryResult<Got<N>, ApiError> {
  return useQuery({
    queryKey: [name, request],
    queryFn: request ? () => call(name, request) : skipToken,
  });
}

export type Change<N extends Name> = UseMutationResult<Got<N>, ApiError, Sent<N> & { file?: File }>;

/** Makes a change, then refetches what is on the screen. */
export function useChange<N extends Name>(
  name: N,
  { onProgress }: Pick<CallOptions, 'onProgress'> = {},
): Change<N> {
  return useMutation({
    mutationFn: ({ file, ...request }) =>
      withRetryKey([name, request, file?.name], (idempotencyKey) =>
        call(name, request as Sent<N>, { idempotencyKey, file, onProgress }),
      ),
    onSettled: () => void queryClient.invalidateQueries(),
  });
}

export function useDownload<N extends Name>(name: N): UseMutationResult<void, ApiError, Sent<N>> {
  return useMutation({
    mutationFn: async (request) => saveFile(await fileOf(await exchange(name, request))),
  });
}
