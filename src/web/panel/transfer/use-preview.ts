import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useId } from 'react';
import type { Request } from '../../../shared/contract/endpoint.ts';
import {
  previewClients,
  type ClientsPreview,
  type ReadOptions,
} from '../../../shared/contract/transfer.ts';
import type { ApiError } from '../../../shared/errors.ts';
import { call } from '../../lib/api.ts';

export function asRequest({ mapping, ...options }: ReadOptions): Request<typeof previewClients> {
  return { ...options, mapping: JSON.stringify(mapping) };
}

/** How the server reads the file with these options. Each change of them sends the file again. */
export function usePreview(
  file: File,
  options: ReadOptions,
  onProgress: (fraction: number) => void,
): UseQueryResult<ClientsPreview, ApiError> {
  // A File cannot be part of a key. The component that asks lives as long as its file does.
  const owner = useId();
  return useQuery({
    queryKey: [previewClients.path, owner, options],
    async queryFn() {
      const sending = { file, onProgress, quiet: true };
      return (await call(previewClients, asRequest(options), sending)).data;
    },
    meta: { quiet: true },
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}
