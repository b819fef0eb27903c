import { useState, type ReactNode } from 'react';
import { counted } from '../../../shared/words.ts';
import { call } from '../api/call.ts';
import { endSession, session } from '../api/session.ts';
import { Button } from '../ui/Button.tsx';
import { useVisitor } from '../ui/context.ts';
import { Notice } from '../ui/Notice.tsx';
import { forgetKept, useKept } from './kept.ts';

/** Signing out empties the device, so it asks first if that would lose a session. */
export function SignOut(): ReactNode {
  const { me } = useVisitor();
  const unsent = useKept('log').length + useKept('run').length;
  const [isAsking, setAsking] = useState(false);

  function signOut(): void {
    // This device forgets its tokens even if the server cannot be told.
    call('POST portal/auth/logout', { refreshToken: session.get() ?? '' }).catch(() => undefined);
    endSession();
    forgetKept(me.id);
  }

  if (!isAsking || unsent === 0) {
    return <Button onClick={unsent > 0 ? () => setAsking(true) : signOut}>Sign out</Button>;
  }
  return (
    <>
      <Notice tone="warning">
        The clinic has not received {counted(unsent, 'exercise session')} from this device yet.
        Signing out removes {unsent === 1 ? 'it' : 'them'} for good.
      </Notice>
      <Button look="primary" autoFocus onClick={() => setAsking(false)}>
        Stay signed in
      </Button>
      <Button look="danger" onClick={signOut}>
        Sign out anyway
      </Button>
    </>
  );
}
