import { Checkbox, Form, Input, Radio, Select } from 'antd';
import type { ReactNode } from 'react';
import {
  addRelation,
  RELATIONSHIP_NAMES,
  updateRelation,
  type Relation,
  type Relationship,
} from '../../../../shared/contract/people.ts';
import { ClientPicker, type PickedClient } from '../../ui/ClientPicker.tsx';
import { ContactPicker } from '../../ui/ContactPicker.tsx';
import { Field, FieldRow, FormHeading } from '../../ui/Field.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import { optionsOf } from '../../ui/options-of.ts';

export const RECEIVABLES = [
  ['getsReminders', 'Reminders'],
  ['getsInvoices', 'Invoices'],
  ['getsLetters', 'Clinical letters'],
] as const;

const SOURCES = optionsOf({
  new: 'Someone new',
  client: 'Another client',
  contact: 'A known relative',
});

export function NewRelationDrawer({
  clientId,
  onClose,
}: {
  clientId: string;
  onClose: () => void;
}): ReactNode {
  return (
    <FormDrawer
      title="New relative"
      submitLabel="Add relative"
      endpoint={addRelation}
      initialValues={{ source: 'new', relationship: 'PARENT' }}
      toRequest={({ relative, ...values }) => ({
        ...(values as { relationship: Relationship }),
        clientId,
        relativeClientId: (relative as PickedClient | undefined)?.id,
      })}
      onClose={onClose}
    >
      <Field name="source" label="Who">
        <Radio.Group aria-label="Who" options={SOURCES} />
      </Field>
      <RelativeFields />
      <TermFields />
    </FormDrawer>
  );
}

export function EditRelationDrawer({
  relation,
  onClose,
}: {
  relation: Relation;
  onClose: () => void;
}): ReactNode {
  return (
    <FormDrawer title={relation.name} endpoint={updateRelation} record={relation} onClose={onClose}>
      <TermFields />
    </FormDrawer>
  );
}

function RelativeFields(): ReactNode {
  const source = Form.useWatch<string | undefined>('source');
  if (source === 'client')
    return (
      <Field key={source} name="relative" label="Client" required>
        <ClientPicker />
      </Field>
    );
  if (source === 'contact')
    return (
      <Field
        key={source}
        name="relativeContactId"
        label="Relative"
        required
        extra="Such as a sibling’s parent."
      >
        <ContactPicker kinds={['RELATIVE']} />
      </Field>
    );
  return (
    <>
      <Field name="name" label="Name" required />
      <FieldRow>
        <Field name="phone" label="Phone" />
        <Field name="email" label="E-mail" />
      </FieldRow>
      <Field name="address" label="Address">
        <Input.TextArea autoSize />
      </Field>
    </>
  );
}

function TermFields(): ReactNode {
  return (
    <>
      <Field name="relationship" label="They are the client’s">
        <Select virtual={false} options={optionsOf(RELATIONSHIP_NAMES)} />
      </Field>
      <Field name="isGuardian" valuePropName="checked">
        <Checkbox>Guardian: decides on the client’s behalf</Checkbox>
      </Field>
      <FormHeading>May receive</FormHeading>
      {RECEIVABLES.map(([flag, words]) => (
        <Field key={flag} name={flag} valuePropName="checked" style={{ marginBottom: 0 }}>
          <Checkbox>{words}</Checkbox>
        </Field>
      ))}
    </>
  );
}
