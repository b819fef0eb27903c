import { LIVE_NOT_SIGNED_IN, type LiveMessage } from '../../shared/topics.ts';
import { hearOfChange } from './own-changes.ts';
import { queryClient } from './query-client.ts';
import { checkRelease } from './release.ts';
import { renewAccess } from './renew-access.ts';
import { accessToken } from './session.ts';
import { createStore } from './store.ts';

const LONGEST_WAIT_MS = 10_000;

/** While it is 'lost', colleagues' changes do not show. */
export const liveStatus = createStore<'connecting' | 'live' | 'lost'>('connecting');

/** Keeps this tab's one live connection open, until the returned function is called. */
export function connectLive(): () => void {
  let socket: WebSocket | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let isStopped = false;

  function open(): void {
    if (isStopped) return;
    const opened = new WebSocket(`${location.origin.replace('http', 'ws')}/v1/live`);
    socket = opened;
    opened.onopen = () => opened.send(accessToken() ?? '');
    opened.onmessage = ({ data }: MessageEvent<string>) => receive(JSON.parse(data) as LiveMessage);
    opened.onclose = ({ code }) => lose(code);
  }

  function receive(message: LiveMessage): void {
    if (message.type === 'changed') return hearOfChange(message.topics);
    if (failures > 0) {
      void queryClient.invalidateQueries();
      void checkRelease();
    }
    failures = 0;
    liveStatus.set('live');
  }

  function lose(code?: number): void {
    hangUp();
    liveStatus.set('lost');
    // If the login is over, this ends the session; if the server is away, the retry will tell.
    if (code === LIVE_NOT_SIGNED_IN) renewAccess().catch(() => undefined);
    retry = setTimeout(open, Math.min(500 * 2 ** failures, LONGEST_WAIT_MS));
    failures += 1;
  }

  function reconnectNow(): void {
    hangUp();
    failures = 1;
    open();
  }

  function hangUp(): void {
    clearTimeout(retry);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  // A socket can look open long after the network under it has gone.
  const listening = new AbortController();
  window.addEventListener('offline', () => lose(), listening);
  window.addEventListener('online', reconnectNow, listening);
  open();

  return () => {
    isStopped = true;
    listening.abort();
    hangUp();
    liveStatus.set('connecting');
  };
}
