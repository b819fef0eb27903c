import type { ReactNode } from 'react';
import { updateAppointment, type Appointment } from '../../../../shared/contract/diary.ts';
import { useApiForm } from '../../ui/use-api-form.ts';
import { NoteField } from '../forms/fields.tsx';
import { FormDialog } from '../forms/FormDialog.tsx';

/** The note is all that can change once an appointment is completed, cancelled or missed. */
export function NoteDialog(props: { appointment: Appointment; onClose: () => void }): ReactNode {
  const { appointment, onClose } = props;
  const state = useApiForm({ endpoint: updateAppointment, record: appointment, onDone: onClose });
  return (
    <FormDialog state={state} title="Edit note" submitLabel="Save" onClose={onClose}>
      <NoteField />
    </FormDialog>
  );
}
