import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useChange } from '../api/hooks.ts';
import { session, startSession } from '../api/session.ts';
import { LinkButton } from '../ui/Button.tsx';
import { useClinic } from '../ui/context.ts';
import { Form } from '../ui/Form.tsx';
import { Screen } from '../ui/Screen.tsx';

/** Only the button spends the link, so a mail scanner that opens this page does not. */
export function FollowLink(): ReactNode {
  const { id, name } = useClinic();
  const [, navigate] = useLocation();
  const follow = useChange('POST portal/auth/link');
  const enter = (): void =>
    follow.mutate(
      { token: location.hash.slice(1) || 'none' },
      {
        onSuccess(tokens) {
          startSession(tokens);
          navigate('/', { replace: true });
        },
        // People open their invitation again to get back in.
        onError: () => session.get()?.startsWith(id) && navigate('/', { replace: true }),
      },
    );

  return (
    <Screen title={`Welcome to ${name}`}>
      <p>Your exercises and appointments are here, with no password to remember.</p>
      <Form change={follow} submitLabel="Continue" onSubmit={enter} />
      {follow.isError && <LinkButton to={`/?clinic=${id}`}>Sign in with a code</LinkButton>}
    </Screen>
  );
}
