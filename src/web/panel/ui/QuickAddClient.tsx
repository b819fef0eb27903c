import type { ReactNode } from 'react';
import { createClient, type Client, type ClientDetails } from '../../../shared/contract/clients.ts';
import { SmsPreference } from '../clients/SmsPreference.tsx';
import { DateInput } from './DateInput.tsx';
import { Field, FieldRow } from './Field.tsx';
import { FormDrawer } from './FormDrawer.tsx';
import { SimilarClients } from './SimilarClients.tsx';

interface Props {
  /** What was searched for, which starts the form off. */
  typed: string;
  /** Also with a client who turns out to be known already. */
  onAdded?: (client: Client) => void;
  onClose: () => void;
}

function detailsIn(typed: string): ClientDetails {
  if (typed.includes('@')) return { email: typed };
  if (!/\p{L}/u.test(typed)) return { phone: typed };
  const [firstName, ...rest] = typed
    .split(/\s+/)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  return { firstName, lastName: rest.join(' ') };
}

/** The few details that a booking by phone needs. */
export function QuickAddClient({ typed, onAdded, onClose }: Props): ReactNode {
  return (
    <FormDrawer
      title="New client"
      submitLabel="Add client"
      endpoint={createClient}
      initialValues={detailsIn(typed)}
      onDone={(client) => onAdded?.(client)}
      onClose={onClose}
    >
      <FieldRow>
        <Field name="firstName" label="First name" />
        <Field name="lastName" label="Last name" />
      </FieldRow>
      <FieldRow>
        <Field name="phone" label="Phone" />
        <Field name="dateOfBirth" label="Date of birth">
          <DateInput past />
        </Field>
      </FieldRow>
      <Field name="email" label="E-mail" />
      <SmsPreference />
      <SimilarClients
        onChoose={(client) => {
          onClose();
          onAdded?.(client);
        }}
      />
    </FormDrawer>
  );
}
