import type { Address, Answer, Output, Request } from '../../../shared/contract/endpoint.ts';
import type { ApiError } from '../../../shared/errors.ts';
import { send, type SendOptions } from '../../lib/transport.ts';
import type { Endpoints, Name } from './endpoints.ts';
import { accessToken, endSession, replaceAccessToken, session } from './session.ts';

export type Sent<N extends Name> = Request<Endpoints[N]>;
export type Got<N extends Name> = Output<Endpoints[N]>;
export type CallOptions = Omit<SendOptions, 'accessToken'>;

export async function call<N extends Name>(
  name: N,
  request: Sent<N>,
  options?: CallOptions,
): Promise<Got<N>> {
  const response = await exchange(name, request, options);
  return ((await response.json()) as Answer<Got<N>>).data;
}

/** The whole answer, for an endpoint that gives a file. */
export async function exchange<N extends Name>(
  name: N,
  request: Sent<N>,
  options?: CallOptions,
): Promise<Response> {
  const [method, path] = name.split(' ');
  const attempt = (): Promise<Response> =>
    send({ method, path } as Address, request, { ...options, accessToken: accessToken() });
  return attempt().catch(async (error: ApiError) => {
    if (error.body.statusCode !== 401 || name.includes('/auth/') || !session.get()) throw error;
    await renewAccess();
    return attempt().catch(endIfRefused);
  });
}

let renewal: Promise<void> | undefined;

/** Callers that ask together share one refresh. A lost network leaves the session be. */
export function renewAccess(): Promise<void> {
  const refreshToken = session.get() ?? '';
  renewal ??= call('POST portal/auth/refresh-token', { refreshToken })
    .then(
      (renewed) => void (session.get() === refreshToken && replaceAccessToken(renewed.accessToken)),
      endIfRefused,
    )
    .finally(() => (renewal = undefined));
  return renewal;
}

function endIfRefused(error: ApiError): never {
  if (error.body.statusCode === 401) endSession();
  throw error;
}
