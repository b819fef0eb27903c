import { Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import {
  CONTACT_KIND_NAMES,
  createContact,
  updateContact,
  type Contact,
  type ContactKind,
} from '../../../shared/contract/contacts.ts';
import { Field, FieldRow } from './Field.tsx';
import { FormDrawer } from './FormDrawer.tsx';

interface NewProps {
  /** What the new contact may be. The first is proposed. */
  kinds: ContactKind[];
  name?: string;
  onAdded?: (contact: Contact) => void;
  onClose: () => void;
}

export function NewContactDrawer({ kinds, name, onAdded, onClose }: NewProps): ReactNode {
  const options = kinds.map((value) => ({ value, label: CONTACT_KIND_NAMES[value] }));
  return (
    <FormDrawer
      title={options.length === 1 ? `New ${options[0]!.label.toLowerCase()}` : 'New contact'}
      submitLabel="Add contact"
      endpoint={createContact}
      initialValues={{ kind: kinds[0], name }}
      onDone={(contact) => onAdded?.(contact)}
      onClose={onClose}
    >
      <Field name="name" label="Name" />
      <Field name="kind" label="Kind" hidden={options.length === 1}>
        <Radio.Group options={options} />
      </Field>
      <ContactFields />
    </FormDrawer>
  );
}

export function EditContactDrawer({
  contact,
  onClose,
}: {
  contact: Contact;
  onClose: () => void;
}): ReactNode {
  return (
    <FormDrawer
      title={`Edit ${CONTACT_KIND_NAMES[contact.kind].toLowerCase()}`}
      endpoint={updateContact}
      record={contact}
      onClose={onClose}
    >
      <Field name="name" label="Name" required />
      <ContactFields />
    </FormDrawer>
  );
}

function ContactFields(): ReactNode {
  return (
    <>
      <Field name="organisation" label="Practice or department" />
      <FieldRow>
        <Field name="phone" label="Phone" />
        <Field name="email" label="E-mail" />
      </FieldRow>
      <Field name="address" label="Address" extra="As it should stand on a letter or an invoice.">
        <Input.TextArea autoSize={{ minRows: 3 }} />
      </Field>
      <Field name="note" label="Note">
        <Input.TextArea autoSize={{ minRows: 2 }} />
      </Field>
    </>
  );
}
