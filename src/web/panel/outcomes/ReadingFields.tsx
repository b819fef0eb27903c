import { AutoComplete, Checkbox, Form, Radio } from 'antd';
import type { ReactNode } from 'react';
import {
  GRADE,
  isScore,
  SCALES,
  SIDE_NAMES,
  STRENGTH_UNITS,
  type Measure,
  type Score,
} from '../../../shared/outcome-measures.ts';
import { DecimalInput } from '../ui/DecimalInput.tsx';
import { Field, FieldRow } from '../ui/Field.tsx';
import { optionsOf } from '../ui/options-of.ts';
import { ActivitiesInput, type TypedActivity } from './ActivitiesInput.tsx';
import { MOVEMENTS } from './movements.ts';

const HINTS: Partial<Record<Measure, string>> = {
  PAIN: '0 is no pain, and 10 the worst imaginable.',
  GROC: '−7 is far worse than at the start, 0 is unchanged, and +7 is far better.',
  RANGE: 'Below zero for short of neutral.',
};
const SIDES = [...optionsOf(SIDE_NAMES), { value: '', label: 'No side' }];
const UNITS = STRENGTH_UNITS.map((value) => ({
  value,
  label: value === GRADE ? 'Grade 0–5' : value,
}));

const isFilled = ({ name, score }: TypedActivity): boolean =>
  name.trim() !== '' && Number.isInteger(score) && score! >= 0 && score! <= 10;

function checkActivities(_rule: unknown, activities: TypedActivity[]): Promise<void> {
  if (activities.every(isFilled)) return Promise.resolve();
  return Promise.reject(new Error('Give each activity a name, and a whole score from 0 to 10'));
}

/** What is asked for one measure. `isKnown` when it repeats an earlier measurement. */
export function ReadingFields(props: { measure: Measure; isKnown: boolean }): ReactNode {
  const { measure, isKnown } = props;
  if (measure === 'PSFS')
    return (
      <Form.Item
        name="activities"
        rules={[{ validator: checkActivities }]}
        validateTrigger={[]}
        extra="0 is unable to do it, and 10 is as able as before. The score is their mean."
      >
        <ActivitiesInput />
      </Form.Item>
    );
  if (isScore(measure)) return <ValueField label={scoreLabel(measure)} hint={HINTS[measure]} />;
  return (
    <>
      {!isKnown && <WhatFields measure={measure} />}
      <ValueField
        label={measure === 'RANGE' ? 'Degrees' : 'Value'}
        hint={HINTS[measure]}
        showsUnit={measure !== 'RANGE'}
      />
    </>
  );
}

function scoreLabel(measure: Score): string {
  const { least, most } = SCALES[measure];
  return `${measure in HINTS ? 'Rating' : 'Total'}, ${least} to ${most}`;
}

function ValueField(props: { label: string; hint?: string; showsUnit?: boolean }): ReactNode {
  const unit = Form.useWatch<string | null>('unit', { preserve: true });
  return (
    <Field name="value" label={props.label} extra={props.hint} required>
      <DecimalInput suffix={<span>{props.showsUnit && unit}</span>} style={{ width: 160 }} />
    </Field>
  );
}

function WhatFields({ measure }: { measure: Measure }): ReactNode {
  const side = (
    <Field name="side" label="Side" getValueProps={(value?: string) => ({ value: value ?? '' })}>
      <Radio.Group aria-label="Side" optionType="button" options={SIDES} />
    </Field>
  );
  if (measure === 'OWN')
    return (
      <>
        <FieldRow>
          <Field name="name" label="What is measured" required />
          <Field name="unit" label="Unit" extra="Such as cm or seconds." />
        </FieldRow>
        {side}
        <Field name="lowerIsBetter" valuePropName="checked">
          <Checkbox>Lower is better</Checkbox>
        </Field>
      </>
    );
  return (
    <>
      <Field name="name" label="Joint and movement" required>
        <AutoComplete
          placeholder="Such as knee flexion"
          virtual={false}
          options={MOVEMENTS.map((value) => ({ value }))}
          showSearch={{ filterOption: (typed, option) => holdsEachWord(option!.value, typed) }}
        />
      </Field>
      {side}
      {measure === 'STRENGTH' && (
        <Field name="unit" label="Measured in">
          <Radio.Group aria-label="Measured in" optionType="button" options={UNITS} />
        </Field>
      )}
    </>
  );
}

function holdsEachWord(name: string, typed: string): boolean {
  const words = typed.toLowerCase().split(' ');
  return words.every((word) => name.toLowerCase().includes(word));
}
