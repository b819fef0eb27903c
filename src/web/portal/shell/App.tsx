import { lazy, type ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { useStore } from '../../lib/store.ts';
import { session } from '../api/session.ts';
import { FollowLink } from '../sign-in/FollowLink.tsx';
import { SignIn } from '../sign-in/SignIn.tsx';
import type { Screens } from '../ui/screens.ts';
import { PublicFrame } from './PublicFrame.tsx';
import { OWN_SCREENS, PUBLIC_SCREENS } from './screens.ts';
import { SignedIn } from './SignedIn.tsx';

function routesTo(screens: Screens, wrap = (screen: ReactNode) => screen): ReactNode[] {
  return Object.entries(screens).map(([path, load]) => {
    const Loaded = lazy(load);
    return (
      <Route key={path} path={path}>
        {wrap(<Loaded />)}
      </Route>
    );
  });
}

const PUBLIC_ROUTES = routesTo(PUBLIC_SCREENS, (screen) => <PublicFrame>{screen}</PublicFrame>);
const OWN_ROUTES = routesTo(OWN_SCREENS);

export function App(): ReactNode {
  const signedInAs = useStore(session);
  // Signing in happens in place, so the client then sees the page that they wanted.
  const own = signedInAs ? (
    <SignedIn key={signedInAs}>
      <Switch>
        {OWN_ROUTES}
        <Redirect to="/" replace />
      </Switch>
    </SignedIn>
  ) : (
    <PublicFrame>
      <SignIn />
    </PublicFrame>
  );
  return (
    <Switch>
      <Route path="/sign-in">
        <PublicFrame>
          <FollowLink />
        </PublicFrame>
      </Route>
      {PUBLIC_ROUTES}
      <Route>{own}</Route>
    </Switch>
  );
}
