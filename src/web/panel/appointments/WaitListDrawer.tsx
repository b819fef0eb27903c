import { Checkbox, Radio, Select } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { listServices } from '../../../shared/contract/services.ts';
import {
  addToWaitList,
  readWaitListEntry,
  updateWaitListEntry,
  URGENCY_NAMES,
  type WaitListEntry,
  type Wishes,
} from '../../../shared/contract/wait-list.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { useApi } from '../../lib/use-api.ts';
import { useWeekdays } from '../calendar/diary/use-clinic-time.ts';
import { NoteField } from '../calendar/forms/fields.tsx';
import { TimeInput } from '../ui/TimeInput.tsx';
import { PractitionersSelect } from '../services/PractitionersSelect.tsx';
import { ClientPicker, type PickedClient } from '../ui/ClientPicker.tsx';
import { DateInput } from '../ui/DateInput.tsx';
import { Field, FieldRow, FormHeading } from '../ui/Field.tsx';
import { FormDrawer } from '../ui/FormDrawer.tsx';

const URGENCIES = Object.entries(URGENCY_NAMES).map(([value, label]) => ({ value, label }));
const neverNull = (time: string | null | undefined): { value: string } => ({ value: time ?? '' });

interface Props {
  /** The entry to change. Without one, it adds an entry, for `client` if that is given. */
  id?: string;
  client?: PickedClient;
  onClose: () => void;
}

export function WaitListDrawer({ id, client, onClose }: Props): ReactNode {
  const entry = useApi(readWaitListEntry, id ? { id } : null).data;
  if (id) {
    return (
      entry && (
        <FormDrawer
          title={entry.clientName}
          endpoint={updateWaitListEntry}
          record={entry}
          onDone={() => toast.success('Wait list saved')}
          onClose={onClose}
        >
          <WishFields entry={entry} />
        </FormDrawer>
      )
    );
  }
  return (
    <FormDrawer
      title="Add to wait list"
      submitLabel="Add"
      endpoint={addToWaitList}
      initialValues={{ client, urgency: 'ROUTINE' }}
      toRequest={({ client, ...wishes }) => ({
        ...(wishes as Wishes),
        clientId: (client as PickedClient).id,
      })}
      onDone={() => toast.success('Added to the wait list')}
      onClose={onClose}
    >
      <Field name="client" label="Client" required>
        <ClientPicker canAdd autoFocus={!client} />
      </Field>
      <WishFields />
    </FormDrawer>
  );
}

function WishFields({ entry }: { entry?: WaitListEntry }): ReactNode {
  const weekdays = useWeekdays().map(({ weekday, name }) => ({ value: weekday, label: name }));
  const services = useApi(listServices, { pageSize: LIMITS.pageSize }).data?.items ?? [];
  return (
    <>
      <Field name="serviceId" label="Service" required>
        <Select
          virtual={false}
          showSearch={{ optionFilterProp: 'label' }}
          options={services.map(({ id, name }) => ({ value: id, label: name }))}
          // The entry's own service may have been archived since.
          labelRender={({ value }) =>
            services.find(({ id }) => id === value)?.name ?? entry?.serviceName
          }
        />
      </Field>
      <Field name="practitionerIds" label="With">
        <PractitionersSelect placeholder="Any practitioner" />
      </Field>
      <Field name="urgency" label="Urgency">
        <Radio.Group aria-label="Urgency" options={URGENCIES} />
      </Field>

      <FormHeading>When they can come</FormHeading>
      <Field name="weekdays" label="Days" extra="Leave empty what does not matter to them.">
        <Checkbox.Group aria-label="Days" options={weekdays} />
      </Field>
      <FieldRow>
        <Field name="earliestTime" label="Not before" getValueProps={neverNull}>
          <TimeInput placeholder="Any time" />
        </Field>
        <Field name="latestTime" label="Finished by" getValueProps={neverNull}>
          <TimeInput placeholder="Any time" />
        </Field>
        <Field name="until" label="Waiting until">
          <DateInput />
        </Field>
      </FieldRow>
      <NoteField />
    </>
  );
}
