import { useEffect, useState, type ReactNode } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { useStore } from '../../lib/store.ts';
import { call } from '../api/call.ts';
import { useData } from '../api/hooks.ts';
import { Button } from '../ui/Button.tsx';
import { useClinic } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Screen } from '../ui/Screen.tsx';
import { KeptSheet } from './KeptSheet.tsx';
import { endTeamLogin, hasTeamLogin } from './team-login.ts';

/** The form behind a link, which needs no sign-in. */
export default function FormPage(): ReactNode {
  const token = useLocationProperty(() => location.hash.slice(1));
  if (useStore(hasTeamLogin)) {
    return (
      <Screen title="A team member is logged in here">
        <p>
          This form opens only in a browser where nobody from the clinic is logged in. Log out
          first, or open the link on the client’s own phone.
        </p>
        <Button look="primary" onClick={endTeamLogin}>
          Log out and show the form
        </Button>
      </Screen>
    );
  }
  if (token) return <LinkedForm key={token} token={token} />;
  return (
    <Screen title="This link is not whole">
      <p>Open it again from the message or the code.</p>
    </Screen>
  );
}

function LinkedForm({ token }: { token: string }): ReactNode {
  const clinic = useClinic();
  const query = useData('POST portal/form', { token });
  const [wasSent, setSent] = useState(false);
  const keptAs = `form ${token.slice(-8)}`;
  const code = query.error?.body.code;
  const isDone = wasSent || code === 'FORM_DONE';
  useEffect(() => (isDone ? sessionStorage.removeItem(keptAs) : undefined), [isDone, keptAs]);

  if (isDone) {
    return (
      <Screen title="Thank you">
        <p>{clinic.name} has received this form. You can close this page.</p>
      </Screen>
    );
  }
  if (code === 'LINK_ENDED' && !query.data) {
    return (
      <Screen title="This link no longer works">
        <p>{query.error?.message}</p>
      </Screen>
    );
  }
  return (
    <Loaded query={query}>
      {(form) => (
        <Screen title="Your form" heading={form.name}>
          {form.firstName && <strong>For {form.firstName}</strong>}
          <KeptSheet
            {...{ form, keptAs }}
            send={(filling) => call('POST portal/form/submit', { ...filling, token })}
            onSent={() => setSent(true)}
          />
        </Screen>
      )}
    </Loaded>
  );
}
