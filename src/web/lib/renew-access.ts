import toast from 'react-hot-toast';
import * as contract from '../../shared/contract/auth.ts';
import type { Answer } from '../../shared/contract/endpoint.ts';
import type { ApiError } from '../../shared/errors.ts';
import { isAttended } from './attention.ts';
import { endSession, refreshToken, replaceAccessToken } from './session.ts';
import { send } from './transport.ts';

export const SESSION_EXPIRED = 'Session expired. Please log in again.';

let renewal: Promise<string | null> | undefined;

/**
 * Gets a new access token, or null if the session is over. Callers that ask together share one
 * refresh call. Any other failure, such as a lost network, is thrown and leaves the session be.
 */
export function renewAccess(): Promise<string | null> {
  renewal ??= refresh().finally(() => (renewal = undefined));
  return renewal;
}

async function refresh(): Promise<string | null> {
  replaceAccessToken(null);
  const token = refreshToken();
  if (!token) return null;
  // The user may log out, or switch, while the call is under way.
  const isStillCurrent = (): boolean => refreshToken() === token;

  try {
    const response = await send(
      contract.refreshToken,
      { refreshToken: token },
      { unattended: !isAttended() },
    );
    const { data } = (await response.json()) as Answer<{ accessToken: string }>;
    if (!isStillCurrent()) return null;
    replaceAccessToken(data.accessToken);
    return data.accessToken;
  } catch (error) {
    if ((error as ApiError).body.statusCode !== 401) throw error;
    if (isStillCurrent()) {
      toast.error(SESSION_EXPIRED);
      endSession('expired');
    }
    return null;
  }
}
