import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { readCopy } from '../../../../shared/contract/programmes.ts';
import { call } from '../../../lib/api.ts';
import { addCopy } from './edits.ts';
import type { PaneProps } from './use-draft.ts';

/** Adds the template or programme with the given id to the draft. */
export function useAddCopy({
  editing,
  clientId,
}: PaneProps): UseMutationResult<void, Error, string> {
  return useMutation({
    async mutationFn(id) {
      addCopy(editing, (await call(readCopy, { id, clientId: clientId ?? undefined })).data);
    },
  });
}
