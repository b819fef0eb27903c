import { useState, type ReactNode } from 'react';
import { Redirect, useParams } from 'wouter';
import { calledName } from '../../../shared/names.ts';
import { useChange, useData } from '../api/hooks.ts';
import { LinkButton } from '../ui/Button.tsx';
import { useVisitor } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Screen } from '../ui/Screen.tsx';
import { KeptSheet } from './KeptSheet.tsx';

/** A form filled in by someone who is signed in. */
export default function OwnForm(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const { me, client } = useVisitor();
  const query = useData('GET portal/forms/:id', { id });
  const submit = useChange('POST portal/forms/:id/submit');
  const [wasSent, setSent] = useState(false);

  const isClosed = query.error?.body.code === 'FORM_CLOSED' && !query.data;
  if (wasSent || isClosed) {
    return (
      <Screen title={wasSent ? 'Thank you' : 'Nothing to fill in'}>
        <p>{wasSent ? `${me.clinic.name} has received this form.` : query.error?.message}</p>
        <LinkButton look="primary" to="/">
          Back to Today
        </LinkButton>
      </Screen>
    );
  }
  // Or else a parent would answer for one child under the other's name.
  if (query.data && query.data.clientId !== client.id) return <Redirect to="/" replace />;
  return (
    <Loaded query={query}>
      {(form) => (
        <Screen title="Your form" heading={form.name} back={{ to: '/', label: 'Today' }}>
          <strong>For {calledName(client)}</strong>
          <KeptSheet
            form={form}
            keptAs={`form ${me.id} ${id}`}
            send={(filling) => submit.mutateAsync({ ...filling, id })}
            onSent={() => setSent(true)}
          />
        </Screen>
      )}
    </Loaded>
  );
}
