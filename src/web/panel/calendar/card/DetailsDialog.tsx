import type { ReactNode } from 'react';
import { updateAppointment, type Appointment } from '../../../../shared/contract/diary.ts';
import { CaseField } from '../../cases/CaseField.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { NoteField } from '../forms/fields.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';

/** The note and the case are all that can change once an appointment is completed, cancelled or missed. */
export function DetailsDialog(props: { appointment: Appointment; onClose: () => void }): ReactNode {
  const { appointment, onClose } = props;
  const state = useApiForm({ endpoint: updateAppointment, record: appointment, onDone: onClose });
  return (
    <FormDialog
      closeLabel="Close"
      state={state}
      title="Edit details"
      submitLabel="Save"
      onClose={onClose}
    >
      <CaseField clientId={appointment.clientId} />
      <NoteField />
    </FormDialog>
  );
}
