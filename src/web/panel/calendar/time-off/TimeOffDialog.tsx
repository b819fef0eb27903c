import { Alert, Button, Checkbox, Select } from 'antd';
import type { ReactNode } from 'react';
import { listAppointments } from '../../../../shared/contract/diary.ts';
import {
  createTimeOff,
  listTimeOff,
  removeTimeOff,
  TIME_OFF_KINDS,
  TIME_OFF_NAMES,
  updateTimeOff,
} from '../../../../shared/contract/schedule.ts';
import { counted } from '../../../../shared/words.ts';
import { act, useAction } from '../../../lib/use-action.ts';
import { useApi } from '../../../lib/use-api.ts';
import { DateField } from '../../ui/DateField.tsx';
import { Field, FieldRow } from '../../ui/Field.tsx';
import { useMe } from '../../ui/me.ts';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import type { TimeOff } from '../diary/entries.ts';
import { useClinicTime, useNow } from '../diary/use-clinic-time.ts';
import type { Resources } from '../diary/use-resources.ts';
import { NoteField, PractitionerField, TimeField } from '../forms/fields.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { useEditedVersion } from '../forms/use-edited-version.ts';
import { useFormValues } from '../../ui/use-form-values.ts';
import * as timeOff from './time-off-values.ts';
import { hitBy, type Absence } from './use-affected.ts';

interface Props {
  /** The time off to change. Without it, the dialog adds some. */
  stored?: TimeOff;
  proposal?: timeOff.TimeOffProposal;
  header?: ReactNode;
  resources: Resources;
  /** Appointments fall in it, and the desk is to deal with them next. */
  onHit: (absence: Absence) => void;
  onClose: () => void;
}

const KINDS = TIME_OFF_KINDS.map((kind) => ({ value: kind, label: TIME_OFF_NAMES[kind] }));

const absenceOf = (off: { practitionerId: string; start: string; end: string }): Absence => ({
  practitionerId: off.practitionerId,
  from: off.start,
  to: off.end,
});

/** Reads the time off afresh: the calendar's copy has no note while names are hidden. */
export function StoredTimeOffDialog({ shown, ...props }: Props & { shown: TimeOff }): ReactNode {
  const { data } = useApi(listTimeOff, { from: shown.start, to: shown.end });
  const stored = data?.items.find(({ id }) => id === shown.id);
  return stored && <TimeOffDialog {...props} stored={stored} />;
}

export function TimeOffDialog(props: Props): ReactNode {
  const { stored, proposal, resources, onHit, onClose } = props;
  const [{ zone }, today, myId] = [useClinicTime(), useNow().date, useMe().membershipId];
  const active = resources.practitioners.filter((one) => one.active).map(({ id }) => id);
  const practitionerId =
    [proposal?.practitionerId, myId, ...active].find((id) => id && active.includes(id)) ?? '';
  const remove = useAction(removeTimeOff);
  const edited = useEditedVersion(stored);

  const state = useApiForm({
    endpoint: stored ? updateTimeOff : createTimeOff,
    initialValues: stored
      ? timeOff.storedValues(stored, zone)
      : timeOff.proposedValues({ date: today, ...proposal, practitionerId }, zone),
    onRefused: edited.onRefused,
    toRequest(typed) {
      const values = typed as unknown as timeOff.TimeOffValues;
      const { practitionerId, kind, note } = values;
      const details = { practitionerId, kind, note, ...timeOff.periodOf(values, zone)! };
      return stored ? { ...details, id: stored.id, version: edited.version } : details;
    },
    onDone(saved) {
      const { id, version } = saved;
      onClose();
      toastWithUndo('Time off saved', () =>
        stored ? act(updateTimeOff, { ...stored, version }) : act(removeTimeOff, { id }),
      );
      // Asked afresh, as the count in the dialog may not have caught up with the fields.
      void act(listAppointments, hitBy(absenceOf(saved))).then(
        ({ total }) => total > 0 && onHit(absenceOf(saved)),
        () => undefined,
      );
    },
  });

  const values = useFormValues<timeOff.TimeOffValues>(state);
  const period = timeOff.periodOf(values, zone);
  const isBackwards = period && period.end <= period.start;
  const absence = period && !isBackwards && absenceOf({ ...values, ...period });
  const hits = useApi(listAppointments, absence ? hitBy(absence) : null, { quiet: true }).data
    ?.total;

  function carryLastDay(date: string | null): void {
    if (values.lastDate === values.date) state.form.setFieldValue('lastDate', date);
  }

  function removeStored(removed: TimeOff): void {
    const onSuccess = (): void => {
      onClose();
      toastWithUndo('Time off removed', () => act(createTimeOff, removed));
    };
    remove.mutateAsync({ id: removed.id }).then(onSuccess, () => undefined);
  }

  return (
    <FormDialog
      closeLabel="Close"
      state={state}
      title={stored ? 'Change time off' : 'New time off'}
      submitLabel="Save"
      isBlocked={isBackwards}
      notice={
        isBackwards ? (
          <Alert type="error" showIcon title="It ends before it starts." />
        ) : (
          Boolean(hits) && (
            <Alert
              type="warning"
              showIcon
              title={`${counted(hits ?? 0, 'appointment')} in this time. Save to reassign, move or cancel.`}
            />
          )
        )
      }
      actions={
        stored && (
          <Button danger loading={remove.isPending} onClick={() => removeStored(stored)}>
            Remove
          </Button>
        )
      }
      onClose={onClose}
    >
      {props.header}
      <FieldRow>
        <PractitionerField resources={resources} current={values.practitionerId} />
        <Field name="kind" label="Kind">
          <Select options={KINDS} virtual={false} />
        </Field>
      </FieldRow>
      <Field name="allDay" valuePropName="checked">
        <Checkbox>Whole days</Checkbox>
      </Field>
      <FieldRow>
        <DateField name="date" label="First day" required onChange={carryLastDay} />
        {!values.allDay && <TimeField name="time" label="From" />}
      </FieldRow>
      <FieldRow>
        <DateField name="lastDate" label="Last day" required />
        {!values.allDay && <TimeField name="endTime" label="Until" />}
      </FieldRow>
      <NoteField />
    </FormDialog>
  );
}
