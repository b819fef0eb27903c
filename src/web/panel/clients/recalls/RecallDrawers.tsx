import { Button, Flex, Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { addRecall, updateRecall, type Recall } from '../../../../shared/contract/recalls.ts';
import { act } from '../../../lib/use-action.ts';
import { usePractitionerNames } from '../../services/use-practitioner-names.ts';
import { DateInput } from '../../ui/DateInput.tsx';
import { Field } from '../../ui/Field.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import { useMe } from '../../ui/me.ts';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import { useToday } from '../../ui/use-today.ts';
import { datesAhead } from './dates-ahead.ts';

export function NewRecallDrawer({
  clientId,
  onClose,
}: {
  clientId: string;
  onClose: () => void;
}): ReactNode {
  const { role, membershipId } = useMe();
  return (
    <FormDrawer
      title="New recall"
      submitLabel="Add recall"
      endpoint={addRecall}
      initialValues={{
        dueOn: datesAhead(useToday())['6 months'],
        practitionerId: role === 'PRACTITIONER' ? membershipId : null,
      }}
      toRequest={(values) => ({ ...(values as { dueOn: string; reason: string }), clientId })}
      onDone={() => toast.success('Recall added')}
      onClose={onClose}
    >
      <RecallFields />
    </FormDrawer>
  );
}

interface Props {
  recall: Recall;
  onClose: () => void;
}

export function EditRecallDrawer({ recall, onClose }: Props): ReactNode {
  return (
    <FormDrawer title="Edit recall" endpoint={updateRecall} record={recall} onClose={onClose}>
      <RecallFields />
    </FormDrawer>
  );
}

export function CompleteRecallDrawer({ recall, onClose }: Props): ReactNode {
  const { id, version } = recall;
  return (
    <FormDrawer
      title="Complete recall"
      submitLabel="Mark as done"
      endpoint={updateRecall}
      toRequest={(values) => ({ ...values, id, version, completed: true })}
      onDone={() => toastWithUndo('Recall done', () => act(updateRecall, { id, completed: false }))}
      onClose={onClose}
    >
      <Field
        name="outcome"
        label="What came of it?"
        extra={`${recall.clientName}: ${recall.reason}`}
      >
        <Input.TextArea autoSize={{ minRows: 2 }} />
      </Field>
    </FormDrawer>
  );
}

function RecallFields(): ReactNode {
  const form = Form.useFormInstance();
  const options = usePractitionerNames().options.map(({ value, label, active }) => ({
    value,
    label,
    disabled: !active,
  }));
  const shortcuts = Object.entries(datesAhead(useToday())).map(([words, date]) => (
    <Button
      key={words}
      size="small"
      onClick={() => form.setFields([{ name: 'dueOn', value: date, errors: [] }])}
    >
      {words}
    </Button>
  ));
  return (
    <>
      <Field name="reason" label="Reason" required extra="The front desk reads this too." />
      <Field
        name="dueOn"
        label="Contact on"
        required
        extra={
          <Flex gap={6} wrap style={{ marginTop: 8 }}>
            {shortcuts}
          </Flex>
        }
      >
        <DateInput />
      </Field>
      <Field name="practitionerId" label="For practitioner">
        <Select allowClear virtual={false} placeholder="Anyone" options={options} />
      </Field>
    </>
  );
}
