import type { PortalTokens } from '../../../shared/contract/portal.ts';
import { createStore } from '../../lib/store.ts';

// Apart from the panel's keys, since a team member may be a client too.
const ACCESS = 'portal-access';
const REFRESH = 'portal-refresh';
const CLINIC = 'portal-clinic';

export const accessToken = (): string | null => localStorage.getItem(ACCESS);

/** As `session`, but without waiting to hear from another tab. */
export const storedSession = (): string | null => localStorage.getItem(REFRESH);

/** The refresh token, or null when signed out. It follows the other tabs. */
export const session = createStore(storedSession());
window.addEventListener('storage', () => session.set(storedSession()));

export function startSession(tokens: PortalTokens): void {
  replaceAccessToken(tokens.accessToken);
  localStorage.setItem(REFRESH, tokens.refreshToken);
  // A refresh token starts with its clinic's id.
  localStorage.setItem(CLINIC, tokens.refreshToken.split('.')[0]!);
  session.set(tokens.refreshToken);
}

export function replaceAccessToken(token: string): void {
  localStorage.setItem(ACCESS, token);
}

export function endSession(): void {
  localStorage.removeItem(ACCESS);
  localStorage.removeItem(REFRESH);
  // It holds the answers to forms that were begun.
  sessionStorage.clear();
  session.set(null);
}

/** The clinic that the address names, or else the one last signed in to. */
export function wantedClinicId(): string | undefined {
  // The token of a mailed link starts with its clinic's id.
  const [, ofLink] = /^#([\da-f-]{36})\./.exec(location.hash) ?? [];
  const named = new URLSearchParams(location.search).get('clinic') ?? ofLink;
  return named ?? localStorage.getItem(CLINIC) ?? undefined;
}
