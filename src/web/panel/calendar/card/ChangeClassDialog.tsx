import { InputNumber } from 'antd';
import { useState, type ReactNode } from 'react';
import { moveSession, type Session } from '../../../../shared/contract/calendar.ts';
import { previewBooking } from '../../../../shared/contract/diary.ts';
import { act } from '../../../lib/use-action.ts';
import { Field } from '../../ui/Field.tsx';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { Findings, WaysPastClashes, type ClashChoice } from '../booking/Findings.tsx';
import * as placement from '../booking/placement.ts';
import { PlacementFields } from '../booking/PlacementFields.tsx';
import { usePreview } from '../booking/use-preview.ts';
import { useClinicTime } from '../diary/use-clinic-time.ts';
import type { Resources } from '../diary/use-resources.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { useEditedVersion } from '../forms/use-edited-version.ts';
import { useFormValues } from '../../ui/use-form-values.ts';

interface Props {
  session: Session;
  resources: Resources;
  onClose: () => void;
}

type ClassValues = placement.PlacementValues & ClashChoice & { capacity: number };

/** Changes a class for all its attendees. */
export function ChangeClassDialog({ session, resources, onClose }: Props): ReactNode {
  const { zone } = useClinicTime();
  const [before] = useState(session);
  const { version, onRefused } = useEditedVersion(session);
  const { id, serviceId, capacity } = before;

  const state = useApiForm({
    endpoint: moveSession,
    initialValues: { ...placement.toValues(before, zone), capacity },
    onRefused,
    toRequest(typed) {
      const values = { ...typed, serviceId } as ClassValues;
      const changes = placement.changesTo(before, values, zone);
      return { id, version, capacity: values.capacity, ...changes, ...values.choice };
    },
    onDone(changed) {
      onClose();
      toastWithUndo('Class changed', () =>
        act(moveSession, { id, capacity, version: changed.version, ...placement.backTo(session) }),
      );
    },
  });

  const values = useFormValues<ClassValues>(state);
  const preview = usePreview(
    previewBooking,
    placement.isComplete(values)
      ? { ...placement.toPlaced(values, zone), roomId: values.roomId, sessionId: id }
      : null,
  );

  return (
    <FormDialog
      closeLabel="Close"
      state={state}
      title="Change class"
      submitLabel="Save"
      notice={<Findings preview={preview} />}
      isBlocked={preview.isBlocked}
      actions={<WaysPastClashes state={state} preview={preview} />}
      onClose={onClose}
    >
      <PlacementFields resources={resources} values={values}>
        <Field name="capacity" label="Places" required>
          <InputNumber controls={false} style={{ width: '100%' }} />
        </Field>
      </PlacementFields>
    </FormDialog>
  );
}
