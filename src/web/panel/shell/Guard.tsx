import { useEffect, type ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { readMe } from '../../../shared/contract/auth.ts';
import { watchIdleness } from '../../lib/idle.ts';
import { connectLive } from '../../lib/live.ts';
import { reloadIfOutdated } from '../../lib/release.ts';
import { session, sessionEnd } from '../../lib/session.ts';
import { useStore } from '../../lib/store.ts';
import { useApi } from '../../lib/use-api.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { MeContext, standingOf } from '../ui/me.ts';
import { mayOpen } from './access.ts';
import { PanelLayout } from './PanelLayout.tsx';

export default function Guard(): ReactNode {
  const current = useStore(session);
  const endedBy = useStore(sessionEnd);
  const { pathname, search } = useLocation();
  // A new key starts afresh, so that nothing of one login shows in the next.
  if (current) return <SignedIn key={current} />;

  const state = endedBy === 'logout' ? undefined : { wanted: pathname + search };
  return <Navigate to={endedBy === 'expired' ? '/login?step=2' : '/login'} state={state} replace />;
}

function SignedIn(): ReactNode {
  const query = useApi(readMe, {});
  const { data: me, refetch } = query;
  const { pathname, search } = useLocation();

  useEffect(() => void refetch({ cancelRefetch: false }), [pathname, refetch]);
  useEffect(reloadIfOutdated, [pathname]);
  useEffect(connectLive, []);
  const idleMinutes = me?.idleMinutes;
  useEffect(() => (idleMinutes ? watchIdleness(idleMinutes) : undefined), [idleMinutes]);

  if (!me) return query.isError ? <Loaded query={query}>{() => null}</Loaded> : null;
  const isAllowed = mayOpen(standingOf(me), pathname);
  const elsewhere = me.lacksTwoFactor ? '/account' : '/404';
  return (
    <MeContext value={me}>
      <PanelLayout>
        {isAllowed ? (
          <Outlet />
        ) : (
          <Navigate to={elsewhere} state={{ wanted: pathname + search, isLeaving: true }} replace />
        )}
      </PanelLayout>
    </MeContext>
  );
}
