import { Checkbox, Radio, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { listTags, openClient } from '../../../../shared/contract/clients.ts';
import { useApi } from '../../../lib/use-api.ts';
import { usePractitionerNames } from '../../services/use-practitioner-names.ts';
import { ClientPicker, type PickedClient } from '../../ui/ClientPicker.tsx';
import { DateField } from '../../ui/DateField.tsx';
import { Field, FieldRow } from '../../ui/Field.tsx';

const KINDS = [
  { value: 'client', label: 'One client' },
  { value: 'group', label: 'A group' },
];

export function RecipientFields({ isGroup }: { isGroup: boolean }): ReactNode {
  return (
    <>
      <Field name="to">
        <Radio.Group aria-label="Write to" options={KINDS} />
      </Field>
      {isGroup ? (
        <GroupFields />
      ) : (
        <Field name="clientId" label="Client" required style={{ marginBottom: 0 }}>
          <ClientInput />
        </Field>
      )}
    </>
  );
}

function ClientInput(props: {
  id?: string;
  value?: string;
  onChange?: (id?: string) => void;
}): ReactNode {
  const { id, value, onChange } = props;
  const [picked, setPicked] = useState<PickedClient | null>(null);
  const isKnown = !value || picked?.id === value;
  const stored = useApi(openClient, isKnown ? null : { id: value }).data;
  function pick(client: PickedClient | null): void {
    setPicked(client);
    onChange?.(client?.id);
  }
  return <ClientPicker id={id} value={isKnown ? picked : stored} onChange={pick} />;
}

function GroupFields(): ReactNode {
  const tags = useApi(listTags, {}).data?.items ?? [];
  const practitioners = usePractitionerNames().options;
  const choice = { allowClear: true, virtual: false, showSearch: { optionFilterProp: 'label' } };
  return (
    <>
      <FieldRow>
        <Field name="tag" label="With the tag">
          <Select
            {...choice}
            placeholder="Any"
            options={tags.map(({ name }) => ({ value: name, label: name }))}
          />
        </Field>
        <Field name="practitionerId" label="Clients of">
          <Select
            {...choice}
            placeholder="Any practitioner"
            options={practitioners.map(({ value, label }) => ({ value, label }))}
          />
        </Field>
      </FieldRow>
      <FieldRow>
        <DateField name="seenSince" label="Seen since" />
        <DateField name="notSeenSince" label="Not seen since" />
      </FieldRow>
      <Field name="noFutureAppointment" valuePropName="checked">
        <Checkbox>Only those with nothing booked</Checkbox>
      </Field>
    </>
  );
}
