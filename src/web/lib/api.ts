import toast from 'react-hot-toast';
import { refreshToken as refreshEndpoint, reportActivity } from '../../shared/contract/auth.ts';
import type { Answer, Endpoint, Output, Request } from '../../shared/contract/endpoint.ts';
import { ApiError } from '../../shared/errors.ts';
import { isAttended } from './attention.ts';
import { renewAccess } from './renew-access.ts';
import { accessToken, endSession, session } from './session.ts';
import { fileOf, send, type SendOptions } from './transport.ts';

export interface CallOptions extends Omit<SendOptions, 'accessToken'> {
  /** No error toast, because the caller shows the refusal itself or expects it. */
  quiet?: boolean;
}

/** Calls an endpoint. Screens use `useApi` and `useAction`, which keep the cache right. */
export async function call<E extends Endpoint>(
  target: E,
  request: Request<E>,
  options: CallOptions = {},
): Promise<Answer<Output<E>>> {
  const response = await exchange(target, request, options);
  return (await response.json()) as Answer<Output<E>>;
}

/** The file that a `download` endpoint answers with. */
export async function fetchFile<E extends Endpoint>(
  target: E,
  request: Request<E>,
  options: CallOptions = {},
): Promise<File> {
  return fileOf(await exchange(target, request, options));
}

export function toastError(error: Error): void {
  // A 401 has been dealt with by then: the session has ended, with a toast of its own.
  if (error instanceof ApiError && error.body.code === 'NOT_SIGNED_IN') return;
  // Several requests that fail for one reason make one toast.
  toast.error(error.message, { id: error.message });
}

async function exchange(
  target: Endpoint,
  request: object,
  options: CallOptions,
): Promise<Response> {
  try {
    const unattended = !isAttended() && target.path !== reportActivity.path;
    return await sendRenewing(target, request, { ...options, unattended });
  } catch (error) {
    if (!options.quiet) toastError(error as Error);
    throw error;
  }
}

async function sendRenewing(
  target: Endpoint,
  request: object,
  options: CallOptions,
): Promise<Response> {
  const isPublic = target.permission === 'public';
  const sent = { token: isPublic ? null : accessToken(), session: session.get() };
  try {
    return await send(target, request, { ...options, accessToken: sent.token });
  } catch (error) {
    if ((error as ApiError).body.statusCode !== 401) throw error;
    if (target.path === refreshEndpoint.path) {
      toast.error('Your session has expired');
      endSession('expired');
    }
    if (isPublic || session.get() !== sent.session) throw error;

    // Another request, or another tab, may have renewed the token already.
    const stored = accessToken();
    const renewed = stored && stored !== sent.token ? stored : await renewAccess();
    if (!renewed) throw error;
    return send(target, request, { ...options, accessToken: renewed });
  }
}
