import { useEffect } from 'react';
import { useNavigate } from 'react-router';
import { logOut } from '../../lib/log-out.ts';

export function LogOut(): null {
  const navigate = useNavigate();
  useEffect(() => {
    logOut('logout');
    void navigate('/login', { replace: true });
  }, [navigate]);
  return null;
}
