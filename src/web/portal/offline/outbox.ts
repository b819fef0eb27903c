import type { Answer } from '../../../shared/contract/endpoint.ts';
import type { LoggedSession, NewLog } from '../../../shared/contract/exercise-logs.ts';
import type { ApiError } from '../../../shared/errors.ts';
import { send } from '../../lib/transport.ts';
import { renewAccess, type Got } from '../api/call.ts';
import { queryClient } from '../api/query-client.ts';
import { accessToken, storedSession } from '../api/session.ts';
import { keep, readKept } from './kept.ts';

export interface WaitingLog {
  log: NewLog;
  /** Why the server will not take it. It is sent again only if the client asks. */
  refusal?: string;
}

/** A login, and the refresh token under which the server said so. */
export interface Sender {
  loginId: string;
  signedInAs: string | null;
}

const NOT_FINAL = [401, 408, 429];
const onTheirWay = new Set<string>();

/** Sends a login's logs, the oldest first. The server stores one that comes twice only once. */
export async function sendWaitingLogs(sender: Sender): Promise<void> {
  if (onTheirWay.has(sender.loginId)) return;
  onTheirWay.add(sender.loginId);
  const tried = new Set<string>();
  const next = (): NewLog | undefined =>
    readKept<WaitingLog>(sender.loginId, 'log')
      .flatMap(({ log, refusal }) => (refusal || tried.has(log.id) ? [] : log))
      .sort((a, b) => a.doneAt.localeCompare(b.doneAt))[0];
  try {
    for (let log; (log = next()); tried.add(log.id)) await deliver(sender, log);
  } finally {
    onTheirWay.delete(sender.loginId);
  }
}

async function deliver({ loginId, signedInAs }: Sender, log: NewLog): Promise<void> {
  // Asked at each attempt, because someone else may have signed in since, in any tab.
  const isStillSignedIn = (): boolean => storedSession() === signedInAs;
  async function post(): Promise<LoggedSession | undefined> {
    if (!isStillSignedIn()) return undefined;
    const address = { method: 'POST', path: 'portal/logs' } as const;
    const response = await send(address, log, { accessToken: accessToken() });
    return ((await response.json()) as Answer<LoggedSession>).data;
  }

  try {
    const stored = await post().catch(async (error: ApiError) => {
      if (error.body?.statusCode !== 401 || !isStillSignedIn()) throw error;
      return renewAccess().then(post);
    });
    if (!stored) return;
    if (isStillSignedIn()) showAsArrived(stored);
    keep(loginId, 'log', log.id, null);
  } catch (error) {
    const { body, message } = error as Partial<ApiError>;
    // A refusal without one of our codes came from something in between, such as a hotel's network.
    if (!body || body.code === 'UNKNOWN' || NOT_FINAL.includes(body.statusCode)) return;
    if (body.statusCode >= 400 && body.statusCode < 500 && isStillSignedIn()) {
      keep(loginId, 'log', log.id, { log, refusal: message });
    }
  }
}

function showAsArrived(stored: LoggedSession): void {
  queryClient.setQueryData<Got<'GET portal/logs'>>(
    ['GET portal/logs', {}],
    (recent) => recent && { ...recent, items: [...recent.items, stored] },
  );
  void queryClient.invalidateQueries();
}
