import toast from 'react-hot-toast';
import { reportActivity } from '../../shared/contract/auth.ts';
import { call } from './api.ts';
import { lastInputAt, onInput } from './attention.ts';
import { logOut } from './log-out.ts';
import { SESSION_EXPIRED } from './renew-access.ts';

/** In local storage, so that work in one tab keeps the others signed in. */
const ACTIVE_AT = 'activeAt';
const WARNING = 'idle warning';
const WARN_MS = 60_000;
const REPORT_EVERY_MS = 30_000;
const TICK_MS = 1000;

/**
 * Tells the server of reading and typing, which send no request of their own, and clears the screen
 * once nobody has been there for `minutes`, network or not. Stops when the result is called.
 */
export function watchIdleness(minutes: number): () => void {
  const activeAt = (): number => Number(localStorage.getItem(ACTIVE_AT));
  const msLeft = (): number => activeAt() + minutes * 60_000 - Date.now();
  let reportedAt = Date.now();
  let isWarning = false;

  function shareInput(): void {
    if (lastInputAt() - activeAt() >= TICK_MS) localStorage.setItem(ACTIVE_AT, `${lastInputAt()}`);
  }

  function tick(): void {
    if (msLeft() <= 0) return timeOut();
    warn(msLeft() <= WARN_MS);
    if (lastInputAt() <= reportedAt || Date.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = Date.now();
    call(reportActivity, {}, { quiet: true }).catch(() => undefined);
  }

  function warn(isDue: boolean): void {
    if (isDue === isWarning) return;
    isWarning = isDue;
    if (!isDue) return toast.dismiss(WARNING);
    const words = 'Still there? Move the mouse or press a key within a minute to stay logged in.';
    toast(words, { id: WARNING, duration: Infinity });
  }

  function timeOut(): void {
    stop();
    logOut('expired');
    toast.error(SESSION_EXPIRED);
  }

  function stop(): void {
    clearInterval(ticker);
    listening.abort();
    warn(false);
  }

  shareInput();
  const ticker = setInterval(tick, TICK_MS);
  const listening = new AbortController();
  // No timer runs while a computer sleeps, and the touch that wakes it comes too late.
  onInput(() => (msLeft() <= 0 ? timeOut() : shareInput()), listening.signal);
  return stop;
}
