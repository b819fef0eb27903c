import { createStore } from '../../lib/store.ts';

const EMAIL = 'email';

export const rememberedEmail = (): string | null => localStorage.getItem(EMAIL);
export const rememberEmail = (email: string): void => localStorage.setItem(EMAIL, email.trim());

/** In memory only. It tells the server which sign-up a mailed code is meant to finish. */
export const signupPassword = createStore<string | undefined>(undefined);

export const withEmail = (path: string, email: string): string =>
  `${path}?email=${encodeURIComponent(email.trim())}`;
