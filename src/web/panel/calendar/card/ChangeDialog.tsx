import { Alert, Checkbox } from 'antd';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import {
  previewBooking,
  updateAppointment,
  type AppointmentCard,
} from '../../../../shared/contract/diary.ts';
import { changeSeries, previewSeriesChange } from '../../../../shared/contract/series.ts';
import { counted } from '../../../../shared/words.ts';
import { act } from '../../../lib/use-action.ts';
import { CaseField } from '../../cases/CaseField.tsx';
import { Field } from '../../ui/Field.tsx';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { Findings, WaysPastClashes, type ClashChoice } from '../booking/Findings.tsx';
import { FreeSlots } from '../booking/FreeSlots.tsx';
import * as placement from '../booking/placement.ts';
import { PlacementFields, ServiceField } from '../booking/PlacementFields.tsx';
import { SeriesDates } from '../booking/SeriesDates.tsx';
import { usePreview } from '../booking/use-preview.ts';
import { useClinicTime } from '../diary/use-clinic-time.ts';
import type { Resources } from '../diary/use-resources.ts';
import { NoteField, WeekdaysField } from '../forms/fields.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { useFormValues } from '../../ui/use-form-values.ts';
import { useEditedVersion } from '../forms/use-edited-version.ts';
import { ScopeChoice, type Scope } from './ScopeChoice.tsx';

interface Props {
  appointment: AppointmentCard;
  resources: Resources;
  onClose: () => void;
}

interface ChangeValues extends placement.PlacementValues, ClashChoice {
  note: string | null;
  /** Empty for no case. */
  caseId: string;
  days?: number[];
  includeMoved?: boolean;
}

/** Changes one appointment, or more of its series. */
export function ChangeDialog({ appointment, resources, onClose }: Props): ReactNode {
  const { zone } = useClinicTime();
  const [before] = useState(appointment);
  const [scope, setScope] = useState<Scope>('THIS');
  const { version, onRefused } = useEditedVersion(appointment);
  const { id, series } = before;

  function seriesFields({ days, includeMoved }: ChangeValues): object {
    const isSameDays = days?.toSorted().join() === series?.weekdays.toSorted().join();
    return { includeMoved, weekdays: isSameDays ? undefined : days };
  }

  const caseChange = ({ caseId }: ChangeValues): { caseId?: string } =>
    caseId === (before.caseId ?? '') ? {} : { caseId };

  const state = useApiForm({
    endpoint: scope === 'THIS' ? updateAppointment : changeSeries,
    initialValues: {
      ...placement.toValues(before, zone),
      note: before.note,
      caseId: before.caseId ?? '',
      days: series?.weekdays,
    },
    onRefused,
    toRequest(typed) {
      const values = typed as unknown as ChangeValues;
      const note = values.note === before.note ? undefined : values.note;
      const change = { id, version, note, ...placement.changesTo(before, values, zone) };
      return {
        ...change,
        ...caseChange(values),
        ...values.choice,
        ...(scope !== 'THIS' && { scope, ...seriesFields(values) }),
      };
    },
    onDone(result) {
      onClose();
      if ('occurrences' in result) {
        const changed = result.occurrences.filter(({ action }) => action !== 'KEEP');
        return void toast.success(`Changed ${counted(changed.length, 'appointment')}`);
      }
      const { serviceId, price, note, caseId } = appointment;
      const earlier = { ...placement.backTo(appointment), serviceId, price, note, caseId };
      toastWithUndo('Appointment changed', () =>
        act(updateAppointment, { id, version: result.version, ...earlier }),
      );
    },
  });

  const values = useFormValues<ChangeValues>(state);
  const isComplete = placement.isComplete(values);
  const changes = isComplete
    ? { ...placement.changesTo(before, values, zone), ...caseChange(values) }
    : {};
  const { roomId } = values;
  const one = usePreview(
    previewBooking,
    scope === 'THIS' && Object.keys(changes).length > 0
      ? {
          ...placement.toPlaced(values, zone),
          ...caseChange(values),
          roomId,
          clientId: before.clientId,
          appointmentId: id,
        }
      : null,
  );
  const many = usePreview(
    previewSeriesChange,
    scope !== 'THIS' && isComplete
      ? { id, scope, ...changes, ...('roomId' in changes && { roomId }), ...seriesFields(values) }
      : null,
  );
  const preview = scope === 'THIS' ? one : many;
  const moved = many.occurrences.filter(({ keptBecause }) => keptBecause === 'MOVED').length;

  return (
    <FormDialog
      closeLabel="Close"
      state={state}
      title="Change appointment"
      submitLabel="Save"
      aside={
        scope === 'THIS' ? (
          <FreeSlots state={state} values={values} resources={resources} appointmentId={id} />
        ) : (
          <SeriesDates occurrences={many.occurrences} />
        )
      }
      notice={
        <>
          <Findings preview={preview} />
          {moved > 0 && (
            <Alert
              type="info"
              showIcon
              title={`Not changed: ${counted(moved, 'appointment')} that had been moved separately.`}
            />
          )}
        </>
      }
      isBlocked={preview.isBlocked}
      actions={<WaysPastClashes state={state} preview={preview} />}
      onClose={onClose}
    >
      {series && <ScopeChoice scope={scope} onChange={setScope} />}
      <PlacementFields resources={resources} values={values}>
        <ServiceField
          services={resources.services}
          booked={before}
          isInvoiced={scope === 'THIS' && appointment.invoiced}
        />
      </PlacementFields>
      {scope !== 'THIS' && <WeekdaysField />}
      {scope !== 'THIS' && (moved > 0 || values.includeMoved) && (
        <Field name="includeMoved" valuePropName="checked">
          <Checkbox>Also change those that were moved separately</Checkbox>
        </Field>
      )}
      <CaseField clientId={before.clientId} />
      <NoteField />
    </FormDialog>
  );
}
