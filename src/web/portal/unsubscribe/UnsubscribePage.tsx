import type { ReactNode } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { useChange, useData } from '../api/hooks.ts';
import { Button } from '../ui/Button.tsx';
import { useClinic } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Problem } from '../ui/Notice.tsx';
import { Screen } from '../ui/Screen.tsx';

const STILL_SENT = 'Mail about your appointments, exercises and invoices still reaches you.';

/** Behind the link under a group mail. Opening it changes nothing. */
export default function UnsubscribePage(): ReactNode {
  const token = useLocationProperty(() => location.hash.slice(1));
  const { name } = useClinic();
  const query = useData('POST portal/subscription', token ? { token } : null);
  const end = useChange('POST portal/subscription/end');

  if (!token || query.error?.body.code === 'LINK_ENDED') {
    return (
      <Screen title="This link does not work">
        <p>Open it again from the mail, or tell {name} that you want no more news.</p>
      </Screen>
    );
  }
  if (end.isSuccess || query.data?.subscribed === false) {
    return (
      <Screen title="You are unsubscribed">
        <p>
          {name} will send no more news or offers to this address. {STILL_SENT}
        </p>
        <p className="muted">If you change your mind, tell the clinic.</p>
      </Screen>
    );
  }
  return (
    <Loaded query={query}>
      {() => (
        <Screen title="Stop news and offers?">
          <p>
            {name} will send no more of them to this address. {STILL_SENT}
          </p>
          <Problem error={end.error} />
          <Button look="primary" busy={end.isPending} onClick={() => end.mutate({ token })}>
            Unsubscribe
          </Button>
        </Screen>
      )}
    </Loaded>
  );
}
