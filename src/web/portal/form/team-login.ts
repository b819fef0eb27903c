// The panel's login in this browser, as far as a form must know of it.
import { createStore } from '../../lib/store.ts';
import { send } from '../../lib/transport.ts';

const KEYS = ['access', 'refresh'];
const isThere = (): boolean => KEYS.some((key) => localStorage.getItem(key) !== null);

export const hasTeamLogin = createStore(isThere());
window.addEventListener('storage', () => hasTeamLogin.set(isThere()));

/** The browser forgets the login even if the server cannot be told. */
export function endTeamLogin(): void {
  const refreshToken = localStorage.getItem('refresh');
  if (refreshToken)
    send({ method: 'POST', path: 'auth/logout' }, { refreshToken }).catch(console.error);
  for (const key of KEYS) localStorage.removeItem(key);
  hasTeamLogin.set(false);
}
