import toast from 'react-hot-toast';
import * as contract from '../../shared/contract/auth.ts';
import { call } from './api.ts';
import { endSession, refreshToken } from './session.ts';

/** The browser forgets the session even if the server cannot be told. */
export function logOut(reason: 'expired' | 'logout'): void {
  const token = refreshToken();
  if (token) call(contract.logOut, { refreshToken: token }, { quiet: true }).catch(console.error);
  // A toast may name a client.
  toast.remove();
  endSession(reason);
}
