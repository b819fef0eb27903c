import { useEffect } from 'react';
import { useNavigate } from 'react-router';
import { logOut } from '../../../shared/contract/auth.ts';
import { call } from '../../lib/api.ts';
import { endSession, refreshToken } from '../../lib/session.ts';

export function LogOut(): null {
  const navigate = useNavigate();
  useEffect(() => {
    const token = refreshToken();
    // The browser forgets the session even if the server cannot be told.
    if (token) call(logOut, { refreshToken: token }, { quiet: true }).catch(console.error);
    endSession('logout');
    void navigate('/login', { replace: true });
  }, [navigate]);
  return null;
}
