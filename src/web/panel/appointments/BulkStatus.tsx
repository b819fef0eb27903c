import { Button, Flex, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { STATUS_NAMES, STATUSES, type Status } from '../../../shared/appointment-status.ts';
import { type BulkResult, setStatuses } from '../../../shared/contract/bulk-changes.ts';
import { counted } from '../../../shared/words.ts';
import { useAction } from '../../lib/use-action.ts';
import { toastStatusChange } from '../calendar/diary/bulk.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { Field } from '../ui/Field.tsx';
import { useApiForm } from '../ui/use-api-form.ts';

interface Props {
  ids: string[];
  /** With those that were refused, which stay selected. */
  onDone: (refusedIds: string[]) => void;
}

/** Sets the status of the selected appointments. */
export function BulkStatus({ ids, onDone }: Props): ReactNode {
  const [isCancelling, setCancelling] = useState(false);
  const action = useAction(setStatuses);

  function report(status: Status, { changed, refused }: BulkResult): void {
    const name = STATUS_NAMES[status].toLowerCase();
    const changedIds = changed.map(({ id }) => id);
    if (changed.length > 0)
      toastStatusChange(`Marked ${counted(changed.length, 'appointment')} as ${name}`, changedIds);
    if (refused[0])
      toast.error(
        `${counted(refused.length, 'appointment')} could not be changed. ${refused[0].message}`,
      );
    if (changed.length + refused.length === 0) toast(`Already marked as ${name}.`);
    onDone(refused.map(({ id }) => id));
  }
  function mark(status: Status): void {
    if (status === 'CANCELLED') setCancelling(true);
    else action.mutate({ ids, status }, { onSuccess: (result) => report(status, result) });
  }

  return (
    <Flex role="group" aria-label="Selected appointments" gap={8} align="center" wrap>
      <strong>Mark {ids.length} selected as</strong>
      {STATUSES.map((status) => (
        <Button key={status} disabled={action.isPending} onClick={() => mark(status)}>
          {STATUS_NAMES[status]}
        </Button>
      ))}
      {isCancelling && (
        <CancelMany
          ids={ids}
          onDone={(result) => report('CANCELLED', result)}
          onClose={() => setCancelling(false)}
        />
      )}
    </Flex>
  );
}

const CANCELLERS = [
  { value: 'CLIENT', label: 'The clients' },
  { value: 'CLINIC', label: 'The clinic, without a fee' },
];

function CancelMany(props: {
  ids: string[];
  onDone: (result: BulkResult) => void;
  onClose: () => void;
}): ReactNode {
  const { ids, onDone, onClose } = props;
  const state = useApiForm({
    endpoint: setStatuses,
    initialValues: { cancelledBy: 'CLINIC' },
    toRequest: (values) => ({ ...values, ids, status: 'CANCELLED' as const }),
    onDone(result) {
      onClose();
      onDone(result);
    },
  });
  const title = `Cancel ${counted(ids.length, 'appointment')}`;
  return (
    <FormDialog
      state={state}
      title={title}
      submitLabel={title}
      closeLabel="Keep them"
      danger
      onClose={onClose}
    >
      <Field name="reason" label="Reason" />
      <Field name="cancelledBy" label="Cancelled by">
        <Radio.Group aria-label="Cancelled by" options={CANCELLERS} />
      </Field>
    </FormDialog>
  );
}
