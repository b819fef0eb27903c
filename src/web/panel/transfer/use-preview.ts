import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useId } from 'react';
import type * as z from 'zod';
import type { RecordOptions } from '../../../shared/contract/import-options.ts';
import type { ClientsPreview, RecordsPreview } from '../../../shared/contract/import-results.ts';
import type { ApiError } from '../../../shared/errors.ts';
import type { ImportKind } from '../../../shared/import-kinds.ts';
import { call } from '../../lib/api.ts';
import { endpointsOf } from './kinds.ts';

export type Preview = ClientsPreview | RecordsPreview;

export const isOfRecords = (preview: Preview): preview is RecordsPreview => 'services' in preview;

export function asRequest(options: RecordOptions): z.input<typeof RecordOptions> {
  return {
    ...options,
    mapping: JSON.stringify(options.mapping),
    practitioners: JSON.stringify(options.practitioners),
    services: JSON.stringify(options.services),
  };
}

/** How the server reads the file with these options. Each change of them sends the file again. */
export function usePreview(
  { kind, file }: { kind: ImportKind; file: File },
  options: RecordOptions,
  onProgress: (fraction: number) => void,
): UseQueryResult<Preview, ApiError> {
  const { preview } = endpointsOf(kind);
  // A File cannot be part of a key. The component that asks lives as long as its file does.
  const owner = useId();
  return useQuery({
    queryKey: [preview.path, owner, options],
    async queryFn(): Promise<Preview> {
      const sending = { file, onProgress, quiet: true };
      return (await call(preview, asRequest(options), sending)).data;
    },
    meta: { quiet: true },
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}
