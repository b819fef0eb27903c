import { useEffect, type ReactNode } from 'react';
import { useStore } from '../../lib/store.ts';
import { session } from '../api/session.ts';
import { reportAbandonedRuns } from '../exercises/player/report.ts';
import { useVisitor } from '../ui/context.ts';
import { offerHomeScreen } from './install.ts';
import { useKept } from './kept.ts';
import { sendWaitingLogs, type WaitingLog } from './outbox.ts';

const RETRY_MS = 30_000;

/** Draws nothing. While someone is signed in, it sends their logs whenever that might succeed. */
export function OfflineWork(): ReactNode {
  const { id: loginId, clinic } = useVisitor().me;
  const signedInAs = useStore(session);
  const waiting = useKept<WaitingLog>('log').filter(({ refusal }) => !refusal).length;

  useEffect(() => offerHomeScreen(clinic), [clinic]);
  useEffect(() => {
    function attempt(): void {
      reportAbandonedRuns(loginId, clinic.timeZone);
      void sendWaitingLogs({ loginId, signedInAs });
    }
    attempt();
    const timer = setInterval(attempt, RETRY_MS);
    const leaving = new AbortController();
    window.addEventListener('online', attempt, { signal: leaving.signal });
    // A page that is closing would never hear the answer.
    document.addEventListener('visibilitychange', () => document.hidden || attempt(), {
      signal: leaving.signal,
    });
    return () => {
      clearInterval(timer);
      leaving.abort();
    };
  }, [loginId, signedInAs, clinic.timeZone, waiting]);
  return null;
}
