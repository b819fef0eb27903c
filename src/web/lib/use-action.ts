import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import toast from 'react-hot-toast';
import type { Endpoint, Output, Request } from '../../shared/contract/endpoint.ts';
import { ApiError } from '../../shared/errors.ts';
import { call, fetchFile, type CallOptions } from './api.ts';
import { invalidateTopics } from './query-client.ts';

/** The keys of requests that may or may not have been carried out, for when they are sent again. */
const unansweredKeys = new Map<string, string>();

/** Makes a change, then refetches what it touched. For use outside a component, as in an Undo. */
export async function act<E extends Endpoint>(
  target: E,
  request: Request<E>,
  options: CallOptions = {},
): Promise<Output<E>> {
  const isKeyed = target.method === 'POST' && target.permission !== 'public';
  const asked = JSON.stringify([
    target.path,
    request,
    options.file?.name,
    options.file?.lastModified,
  ]);
  const idempotencyKey = isKeyed ? (unansweredKeys.get(asked) ?? randomKey()) : undefined;
  unansweredKeys.delete(asked);

  try {
    const { message = target.message, data } = await call(target, request, {
      ...options,
      idempotencyKey,
    });
    if (message) toast.success(message);
    void invalidateTopics(target.changes);
    return data;
  } catch (error) {
    const status = error instanceof ApiError ? error.body.statusCode : 0;
    if (idempotencyKey && (status < 400 || status >= 500))
      unansweredKeys.set(asked, idempotencyKey);
    // A conflict means that this screen is behind.
    if (status === 409) void invalidateTopics(target.changes);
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
    async mutationFn(request) {
      const file = await fetchFile(target, request);
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement('a'), { href, download: file.name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  });
}

/** Not `crypto.randomUUID`, which a page served over plain HTTP on a clinic's network lacks. */
function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
