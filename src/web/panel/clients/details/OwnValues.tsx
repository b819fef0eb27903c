import { Input, InputNumber, Select } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import {
  LONGEST_OWN_VALUE,
  updateClient,
  type Client,
} from '../../../../shared/contract/clients.ts';
import { listOwnFields, type OwnField } from '../../../../shared/contract/own-fields.ts';
import { useApi } from '../../../lib/use-api.ts';
import { DateInput } from '../../ui/DateInput.tsx';
import { Field } from '../../ui/Field.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import { useFormat, useMe } from '../../ui/me.ts';
import { optionsOf } from '../../ui/options-of.ts';
import { FactSection } from './FactSection.tsx';

const ANSWERS: Record<string, string> = { yes: 'Yes', no: 'No' };

/** The form's name for a field, which is also the path of the server's refusal. */
const nameOf = (id: string): string => `ownFields.${id}`;

/** The client's answers to the clinic's own fields. */
export function OwnValues({ client }: { client: Client }): ReactNode {
  const format = useFormat();
  const all = useApi(listOwnFields, {}).data?.items ?? [];
  const fields = all.filter(({ id, archived }) => !archived || client.ownFields[id]);
  if (fields.length === 0) return null;

  function inWords({ id, kind }: OwnField): string | undefined {
    const value = client.ownFields[id];
    if (value && kind === 'DATE') return format.date(value);
    if (value && kind === 'NUMBER') return format.number(Number(value));
    return value && kind === 'YES_NO' ? ANSWERS[value] : value;
  }
  return (
    <FactSection
      title="Further details"
      facts={fields.map((field) => [field.name, inWords(field)])}
      drawer={(close) => <OwnValuesDrawer client={client} fields={fields} onClose={close} />}
    />
  );
}

function OwnValuesDrawer({
  client,
  fields,
  onClose,
}: {
  client: Client;
  fields: OwnField[];
  onClose: () => void;
}): ReactNode {
  const { id, version, ownFields } = client;
  const { locale } = useMe().clinic;
  return (
    <FormDrawer
      title="Further details"
      endpoint={updateClient}
      record={{
        id,
        version,
        ...Object.fromEntries(fields.map((field) => [nameOf(field.id), ownFields[field.id]])),
      }}
      toRequest={(changes) => ({
        id,
        version: changes.version as number,
        ownFields: Object.fromEntries(
          fields
            .filter((field) => nameOf(field.id) in changes)
            .map((field) => [field.id, changes[nameOf(field.id)] as string | null]),
        ),
      })}
      onDone={() => toast.success('Client saved')}
      onClose={onClose}
    >
      {fields.map((field) => (
        <Field key={field.id} name={nameOf(field.id)} label={field.name}>
          {inputFor(field, locale)}
        </Field>
      ))}
    </FormDrawer>
  );
}

function inputFor({ kind, choices }: OwnField, locale: string): ReactNode {
  if (kind === 'TEXT') return <Input.TextArea autoSize maxLength={LONGEST_OWN_VALUE} />;
  if (kind === 'DATE') return <DateInput />;
  if (kind === 'NUMBER')
    return (
      <InputNumber
        stringMode
        controls={false}
        decimalSeparator={(0.5).toLocaleString(locale).includes(',') ? ',' : undefined}
        style={{ width: 180 }}
      />
    );
  const options =
    kind === 'YES_NO' ? optionsOf(ANSWERS) : choices.map((value) => ({ value, label: value }));
  return <Select allowClear virtual={false} options={options} />;
}
