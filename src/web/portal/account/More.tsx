import type { ReactNode } from 'react';
import { call } from '../api/call.ts';
import { endSession, session } from '../api/session.ts';
import { Button } from '../ui/Button.tsx';
import { useVisitor } from '../ui/context.ts';
import { Screen } from '../ui/Screen.tsx';

function signOut(): void {
  // This device forgets its tokens even if the server cannot be told.
  call('POST portal/auth/logout', { refreshToken: session.get() ?? '' }).catch(() => undefined);
  endSession();
}

export default function More(): ReactNode {
  const { me } = useVisitor();
  return (
    <Screen title="More">
      <p className="muted">Signed in as {me.email}</p>
      <Button onClick={signOut}>Sign out</Button>
    </Screen>
  );
}
