import { Form, Radio } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { updateClient, type Client } from '../../../../shared/contract/clients.ts';
import { ClientPicker, type PickedClient } from '../../ui/ClientPicker.tsx';
import { ContactPicker } from '../../ui/ContactPicker.tsx';
import { Field, FieldRow } from '../../ui/Field.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import { optionsOf } from '../../ui/options-of.ts';

const PAYERS = optionsOf({
  self: 'The client',
  contact: 'A relative or organisation',
  client: 'Another client',
});

interface Props {
  client: Client;
  /** The client who is billed for this one. */
  billed: PickedClient | null | undefined;
  onClose: () => void;
}

export function DoctorAndPayerDrawer({ client, billed, onClose }: Props): ReactNode {
  const payer = client.billedContactId ? 'contact' : client.billedClientId ? 'client' : 'self';
  const record = { ...client, payer, billedClient: billed };
  return (
    <FormDrawer
      title="Doctor, insurer and billing"
      endpoint={updateClient}
      record={record}
      toRequest={({ payer: chosen, billedClient, ...changes }) => ({
        id: client.id,
        ...changes,
        ...(chosen === 'self' && { billedContactId: null, billedClientId: null }),
        ...(billedClient ? { billedClientId: (billedClient as PickedClient).id } : {}),
      })}
      onDone={() => toast.success('Client saved')}
      onClose={onClose}
    >
      <Field name="doctorId" label="Doctor">
        <ContactPicker kinds={['DOCTOR']} />
      </Field>
      <FieldRow>
        <Field name="insurerId" label="Insurer">
          <ContactPicker kinds={['INSURER']} />
        </Field>
        <Field name="policyNumber" label="Policy number" />
      </FieldRow>
      <Field
        name="payer"
        label="Who is billed"
        extra="For the client’s own share. An insurer’s share is set on the case."
      >
        <Radio.Group vertical aria-label="Who is billed" options={PAYERS} />
      </Field>
      <PayerField />
    </FormDrawer>
  );
}

function PayerField(): ReactNode {
  const payer = Form.useWatch<string>('payer');
  if (payer === 'contact')
    return (
      <Field key={payer} name="billedContactId" label="Relative or organisation" required>
        <ContactPicker kinds={['RELATIVE', 'ORGANISATION', 'INSURER']} />
      </Field>
    );
  return (
    payer === 'client' && (
      <Field key={payer} name="billedClient" label="Client who pays" required>
        <ClientPicker />
      </Field>
    )
  );
}
