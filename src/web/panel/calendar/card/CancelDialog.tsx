import { Alert, Checkbox, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import {
  setStatus,
  type AppointmentCard,
  type CancellationDetails,
} from '../../../../shared/contract/diary.ts';
import { cancelSeries } from '../../../../shared/contract/series.ts';
import { counted, dotted } from '../../../../shared/words.ts';
import { Field } from '../../ui/Field.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { toastStatusChange } from '../diary/bulk.ts';
import { useClinicTime } from '../diary/use-clinic-time.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { useFormValues } from '../../ui/use-form-values.ts';
import { ScopeChoice, type Scope } from './ScopeChoice.tsx';

const CANCELLERS = [
  { value: 'CLIENT', label: 'The client' },
  { value: 'CLINIC', label: 'The clinic, without a fee' },
];

interface Props {
  appointment: AppointmentCard;
  onClose: () => void;
}

export function CancelDialog({ appointment, onClose }: Props): ReactNode {
  const { id, series, lateToCancel, clientName, start } = appointment;
  const time = useClinicTime();
  const [scope, setScope] = useState<Scope>('THIS');

  const state = useApiForm({
    endpoint: scope === 'THIS' ? setStatus : cancelSeries,
    initialValues: { cancelledBy: 'CLIENT', late: lateToCancel },
    toRequest: (values) =>
      scope === 'THIS' ? { ...values, id, status: 'CANCELLED' as const } : { ...values, id, scope },
    onDone(result) {
      onClose();
      const ids = 'changed' in result ? result.changed.map((changed) => changed.id) : [id];
      if (ids.length === 0)
        toast('Nothing was cancelled: those appointments are over or invoiced.');
      else toastStatusChange(`Cancelled ${counted(ids.length, 'appointment')}`, ids);
    },
  });
  const { cancelledBy, late } = useFormValues<CancellationDetails>(state);

  return (
    <FormDialog
      state={state}
      title="Cancel appointment"
      submitLabel={scope === 'THIS' ? 'Cancel appointment' : 'Cancel appointments'}
      closeLabel="Keep it"
      danger
      onClose={onClose}
    >
      <p>{dotted(clientName, time.moment(start))}</p>
      {appointment.invoiced && appointment.status !== 'COMPLETED' && (
        <Alert
          type="warning"
          role="note"
          showIcon
          title="It is invoiced already. That charge stands until a practitioner corrects the invoice."
          style={{ marginBottom: 16 }}
        />
      )}
      {series && <ScopeChoice scope={scope} onChange={setScope} />}
      <Field name="reason" label="Reason" />
      <Field name="cancelledBy" label="Cancelled by">
        <Radio.Group aria-label="Cancelled by" options={CANCELLERS} />
      </Field>
      {/* In a series, the clinic's rule decides for each appointment whether it is late. */}
      {cancelledBy === 'CLIENT' && scope === 'THIS' && (
        <Field
          name="late"
          valuePropName="checked"
          extra={lateToCancel && 'This is less notice than the clinic asks for.'}
        >
          <Checkbox>Late cancellation</Checkbox>
        </Field>
      )}
      {cancelledBy === 'CLIENT' && late && (
        <Field name="feeWaived" valuePropName="checked">
          <Checkbox>Waive the fee</Checkbox>
        </Field>
      )}
    </FormDialog>
  );
}
