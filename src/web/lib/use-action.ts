import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import toast from 'react-hot-toast';
import type { Endpoint, Output, Request } from '../../shared/contract/endpoint.ts';
import { ApiError } from '../../shared/errors.ts';
import { call, fetchFile, type CallOptions } from './api.ts';
import { beginChange } from './own-changes.ts';
import { withRetryKey } from './retry-keys.ts';
import { saveFile } from './save-file.ts';

/** Makes a change, then refetches what it touched. For use outside a component, as in an Undo. */
export async function act<E extends Endpoint>(
  target: E,
  request: Request<E>,
  options: CallOptions = {},
): Promise<Output<E>> {
  const isKeyed = target.method === 'POST' && target.permission !== 'public';
  const asked = [target.path, request, options.file?.name, options.file?.lastModified];
  const endChange = beginChange(target.changes);
  try {
    const { message = target.message, data } = await (isKeyed
      ? withRetryKey(asked, (idempotencyKey) =>
          call(target, request, { ...options, idempotencyKey }),
        )
      : call(target, request, options));
    if (message) toast.success(message);
    endChange(true);
    return data;
  } catch (error) {
    // A conflict means that this screen is behind.
    endChange(error instanceof ApiError && error.body.statusCode === 409);
    throw error;
  }
}

/** `act`, with the pending state and the error for a component to show. */
export function useAction<E extends Endpoint>(
  target: E,
  options: Pick<CallOptions, 'quiet' | 'onProgress'> = {},
): UseMutationResult<Output<E>, ApiError, Request<E> & { file?: File }> {
  return useMutation({
    mutationFn: ({ file, ...request }) => act(target, request as Request<E>, { ...options, file }),
  });
}

/** Saves the file of a `download` endpoint. */
export function useDownload<E extends Endpoint>(
  target: E,
): UseMutationResult<void, ApiError, Request<E>> {
  return useMutation({
    mutationFn: async (request) => saveFile(await fetchFile(target, request)),
  });
}
