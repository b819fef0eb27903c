import { useLocation, useNavigate } from 'react-router';
import type { Tokens } from '../../../shared/contract/auth.ts';
import { sessionEnd, startSession } from '../../lib/session.ts';
import { rememberEmail, signupPassword } from './remembered.ts';

/** The page that the guard turned the user away from. */
export function useWantedPath(): string {
  return (useLocation().state as { wanted?: string } | null)?.wanted ?? '/';
}

export function useEnterPanel(): (tokens: Tokens, sent: { email: string }) => void {
  const navigate = useNavigate();
  const wanted = useWantedPath();
  return (tokens, { email }) => {
    rememberEmail(email);
    signupPassword.set(undefined);
    sessionEnd.set(null);
    startSession(tokens);
    void navigate(wanted, { replace: true });
  };
}
