import type { Tokens } from '../../shared/contract/auth.ts';
import { createStore } from './store.ts';

const ACCESS = 'access';
const REFRESH = 'refresh';

export const accessToken = (): string | null => localStorage.getItem(ACCESS);
export const refreshToken = (): string | null => localStorage.getItem(REFRESH);

const identify = (): string | null => refreshToken() ?? (accessToken() && 'access only');

/**
 * Null when signed out. It changes with a login, a logout or a switch, in this tab or another,
 * but not when the access token alone is replaced.
 */
export const session = createStore(identify());
window.addEventListener('storage', () => session.set(identify()));

export function startSession(tokens: Tokens): void {
  localStorage.setItem(ACCESS, tokens.accessToken);
  localStorage.setItem(REFRESH, tokens.refreshToken);
  session.set(identify());
}

export function replaceAccessToken(token: string | null): void {
  if (token) localStorage.setItem(ACCESS, token);
  else localStorage.removeItem(ACCESS);
  session.set(identify());
}

/** Why this tab's session last ended, which decides where the guard sends the user. */
export const sessionEnd = createStore<'expired' | 'logout' | null>(null);

export function endSession(reason: 'expired' | 'logout'): void {
  localStorage.removeItem(ACCESS);
  localStorage.removeItem(REFRESH);
  sessionEnd.set(reason);
  session.set(null);
}
