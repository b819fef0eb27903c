import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { cancelSession, type Session } from '../../../../shared/contract/calendar.ts';
import { counted } from '../../../../shared/words.ts';
import { Field } from '../../ui/Field.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { toastStatusChange } from '../diary/bulk.ts';
import { attending } from '../diary/entries.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';

export function CallOffDialog(props: { session: Session; onClose: () => void }): ReactNode {
  const { session, onClose } = props;
  const booked = attending(session).length;
  const state = useApiForm({
    endpoint: cancelSession,
    toRequest: (values) => ({ ...values, id: session.id }),
    onDone({ cancelledIds }) {
      onClose();
      if (cancelledIds.length > 0) toastStatusChange('Class called off', cancelledIds);
      else toast.success('Class called off');
    },
  });
  return (
    <FormDialog
      state={state}
      title="Call off the class"
      submitLabel="Call off"
      closeLabel="Keep it"
      danger
      onClose={onClose}
    >
      {booked > 0 && <p>This cancels {counted(booked, 'booking')}, without a fee.</p>}
      <Field name="reason" label="Reason" />
    </FormDialog>
  );
}
