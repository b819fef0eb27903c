import { Form, Radio, Select } from 'antd';
import type { ReactNode } from 'react';
import {
  createOwnField,
  updateOwnField,
  type OwnField,
} from '../../../../shared/contract/own-fields.ts';
import { Field } from '../../ui/Field.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import { optionsOf } from '../../ui/options-of.ts';

export const KIND_NAMES: Record<OwnField['kind'], string> = {
  TEXT: 'Text',
  NUMBER: 'Number',
  DATE: 'Date',
  YES_NO: 'Yes or no',
  CHOICE: 'Choice',
};

export function NewOwnFieldDrawer({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <FormDrawer
      title="New field"
      submitLabel="Add field"
      endpoint={createOwnField}
      initialValues={{ kind: 'TEXT' }}
      onClose={onClose}
    >
      <Field name="name" label="Name" />
      <Field name="kind" label="Kind" extra="This cannot be changed later.">
        <Radio.Group aria-label="Kind" options={optionsOf(KIND_NAMES)} />
      </Field>
      <Choices />
    </FormDrawer>
  );
}

export function EditOwnFieldDrawer({
  field,
  onClose,
}: {
  field: OwnField;
  onClose: () => void;
}): ReactNode {
  return (
    <FormDrawer title="Edit field" endpoint={updateOwnField} record={field} onClose={onClose}>
      <Field name="name" label="Name" required />
      <Choices />
    </FormDrawer>
  );
}

function Choices(): ReactNode {
  if (Form.useWatch<string>('kind', { preserve: true }) !== 'CHOICE') return null;
  return (
    <Field
      name="choices"
      label="Choices"
      extra="Press Enter after each. Clients keep an answer that you take off."
    >
      <Select mode="tags" virtual={false} notFoundContent={null} />
    </Field>
  );
}
