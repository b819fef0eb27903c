import type { ReactNode } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { call } from '../api/call.ts';
import { useData } from '../api/hooks.ts';
import { Screen } from '../ui/Screen.tsx';
import { ClientCall } from './ClientCall.tsx';

/** The call behind a link, which needs no sign-in. */
export default function LinkedCall(): ReactNode {
  const token = useLocationProperty(() => location.hash.slice(1));
  const query = useData('POST portal/call', token ? { token } : null);
  if (!token || query.error?.body.code === 'LINK_ENDED') {
    return (
      <Screen title="This link does not work">
        <p>Open it again from the message, or ask the clinic for a new one.</p>
      </Screen>
    );
  }
  return (
    <Screen title="Your video call">
      <ClientCall
        key={token}
        query={query}
        getPass={() => call('POST portal/call/pass', { token })}
      />
    </Screen>
  );
}
