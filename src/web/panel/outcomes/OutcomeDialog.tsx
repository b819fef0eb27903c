import { Button } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { correctOutcome, recordOutcome, type Outcome } from '../../../shared/contract/outcomes.ts';
import { GRADE, PSFS_ACTIVITIES, type Measure } from '../../../shared/outcome-measures.ts';
import { titleOf, valueInWords } from '../../../shared/outcome-series.ts';
import { act, useAction } from '../../lib/use-action.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { CaseField } from '../cases/CaseField.tsx';
import { DateField } from '../ui/DateField.tsx';
import { Field, FieldRow } from '../ui/Field.tsx';
import { useFormat } from '../ui/me.ts';
import { toastWithUndo } from '../ui/toast-with-undo.tsx';
import { useApiForm } from '../ui/use-api-form.ts';
import { useToday } from '../ui/use-today.ts';
import { NO_ACTIVITY } from './ActivitiesInput.tsx';
import { measureName } from './measure-names.ts';
import { ReadingFields } from './ReadingFields.tsx';
import { useAnnounce } from './use-announce.ts';

export interface Wanted {
  measure: Measure;
  /** The reading that this one follows, whose activities, joint, side and unit are kept. */
  last?: Outcome;
}

interface Props extends Wanted {
  clientId: string;
  caseId: string | undefined;
  onClose: () => void;
}

export function RecordDialog({ clientId, caseId, measure, last, onClose }: Props): ReactNode {
  const [format, announce] = [useFormat(), useAnnounce()];
  const { name, side, lowerIsBetter, unit = measure === 'STRENGTH' ? GRADE : null } = last ?? {};
  const kept = { name, side, unit, lowerIsBetter };
  const activities =
    last?.activities?.map((activity) => ({ ...activity, score: null })) ??
    Array.from({ length: PSFS_ACTIVITIES.least }, () => NO_ACTIVITY);

  const state = useApiForm({
    endpoint: recordOutcome,
    initialValues: { ...kept, activities, caseId, measuredOn: useToday() },
    toRequest: (values) => ({ ...kept, ...values, measure, id: clientId }),
    onDone(outcome) {
      onClose();
      announce(outcome);
    },
  });
  const title = last ? titleOf(last) : measureName(measure);
  return (
    <FormDialog state={state} title={title} submitLabel="Record" onClose={onClose}>
      {last && (
        <p className="muted">
          Last time: {valueInWords(last, last.value, format)} on {format.date(last.measuredOn)}
        </p>
      )}
      <ReadingFields measure={measure} isKnown={last !== undefined} />
      <Circumstances clientId={clientId} />
    </FormDialog>
  );
}

export function CorrectDialog(props: { outcome: Outcome; onClose: () => void }): ReactNode {
  const { outcome, onClose } = props;
  const { id, measure, clientId } = outcome;
  const remove = useAction(correctOutcome);
  const state = useApiForm({
    endpoint: correctOutcome,
    record: outcome,
    onDone() {
      onClose();
      toast.success('Corrected');
    },
  });
  function removeNow(): void {
    const offerUndo = (): void => {
      onClose();
      toastWithUndo('Removed', () => act(correctOutcome, { id, removed: false }));
    };
    // A refusal has had its toast from the API client.
    remove.mutateAsync({ id, removed: true }).then(offerUndo, () => undefined);
  }
  return (
    <FormDialog
      state={state}
      title={`Correct: ${titleOf(outcome)}`}
      submitLabel="Save"
      actions={
        <Button danger loading={remove.isPending} onClick={removeNow}>
          Remove
        </Button>
      }
      onClose={onClose}
    >
      <ReadingFields measure={measure} isKnown={false} />
      <Circumstances clientId={clientId} />
    </FormDialog>
  );
}

function Circumstances({ clientId }: { clientId: string }): ReactNode {
  return (
    <>
      <FieldRow>
        <DateField name="measuredOn" label="Date" required />
        <Field name="note" label="Remark" />
      </FieldRow>
      <CaseField clientId={clientId} />
    </>
  );
}
