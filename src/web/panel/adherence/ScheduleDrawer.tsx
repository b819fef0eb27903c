import { Form, Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import { ASKED_MEASURES } from '../../../shared/adherence/questionnaires.ts';
import type { Request } from '../../../shared/contract/endpoint.ts';
import {
  createSchedule,
  updateSchedule,
  type Schedule,
} from '../../../shared/contract/questionnaires.ts';
import { SCALES } from '../../../shared/outcome-measures.ts';
import { CaseField } from '../cases/CaseField.tsx';
import { DateField } from '../ui/DateField.tsx';
import { Field } from '../ui/Field.tsx';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import { useToday } from '../ui/use-today.ts';
import { IntervalInput } from './IntervalInput.tsx';

const MEASURES = ASKED_MEASURES.map((value) => ({ value, label: SCALES[value].name }));

interface NewProps {
  clientId: string;
  caseId: string | undefined;
  /** Those that the client last scored. */
  activities: string[];
  onClose: () => void;
}

export function NewScheduleDrawer({ clientId, caseId, activities, onClose }: NewProps): ReactNode {
  const usual = { measure: 'PAIN', everyDays: 7, startsOn: useToday(), caseId };
  return (
    <FormDrawer
      title="Schedule a questionnaire"
      submitLabel="Schedule"
      endpoint={createSchedule}
      initialValues={{ ...usual, activities }}
      toRequest={(values) => ({ ...values, id: clientId }) as Request<typeof createSchedule>}
      onClose={onClose}
    >
      <Field name="measure" label="Questionnaire">
        <Radio.Group vertical options={MEASURES} />
      </Field>
      <Activities />
      <CaseField clientId={clientId} />
      <DateField name="startsOn" label="First asked on" />
      <Rhythm />
    </FormDrawer>
  );
}

export function ChangeScheduleDrawer(props: {
  schedule: Schedule;
  onClose: () => void;
}): ReactNode {
  const { schedule, onClose } = props;
  const title = SCALES[schedule.measure].name;
  return (
    <FormDrawer title={title} endpoint={updateSchedule} record={schedule} onClose={onClose}>
      <Rhythm />
    </FormDrawer>
  );
}

function Rhythm(): ReactNode {
  return (
    <>
      <Field name="everyDays" label="Ask every" required>
        <IntervalInput />
      </Field>
      <DateField
        name="endsOn"
        label="Until"
        extra="It ends at the case’s discharge in any event."
      />
    </>
  );
}

function Activities(): ReactNode {
  if (Form.useWatch<string>('measure') !== 'PSFS') return null;
  return (
    <Field name="activities" label="Activities" extra="Three to five, one on each line." required>
      <LinesInput />
    </Field>
  );
}

interface LinesProps {
  id?: string;
  value?: string[];
  onChange?: (lines: string[]) => void;
}

/** Keeps its own text, so that an empty line can be typed on and is not sent. */
function LinesInput({ id, value = [], onChange }: LinesProps): ReactNode {
  return (
    <Input.TextArea
      id={id}
      rows={5}
      defaultValue={value.join('\n')}
      onChange={({ target }) => onChange?.(target.value.split('\n').filter((line) => line.trim()))}
    />
  );
}
