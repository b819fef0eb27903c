import { Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { Field, FieldRow, FormHeading } from '../ui/Field.tsx';
import { DosageInput } from './DosageInput.tsx';
import { DIFFICULTY_OPTIONS, EQUIPMENT_OPTIONS, GOAL_OPTIONS, REGION_OPTIONS } from './words.ts';

const SELECT = { virtual: false, showSearch: { optionFilterProp: 'label' } };

/** `children` go beneath the name. */
export function ExerciseFields({ children }: { children?: ReactNode }): ReactNode {
  return (
    <>
      <Field name="name" label="Name" required />
      {children}
      <Field name="instructions" label="Instructions" extra="One step a line.">
        <Input.TextArea autoSize={{ minRows: 3, maxRows: 12 }} />
      </Field>
      <Field name="cautions" label="Cautions">
        <Input.TextArea autoSize={{ minRows: 1, maxRows: 6 }} />
      </Field>
      <Field name="link" label="Link" extra="A video or page elsewhere. It opens in a new tab.">
        <Input type="url" placeholder="https://" autoComplete="off" />
      </Field>

      <FormHeading>For finding it</FormHeading>
      <FieldRow>
        <Field name="bodyRegion" label="Body region">
          <Select {...SELECT} allowClear options={REGION_OPTIONS} />
        </Field>
        <Field name="difficulty" label="Difficulty">
          <Select {...SELECT} allowClear options={DIFFICULTY_OPTIONS} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="equipment" label="Equipment">
          <Select {...SELECT} mode="multiple" options={EQUIPMENT_OPTIONS} />
        </Field>
        <Field name="goals" label="Goals">
          <Select {...SELECT} mode="multiple" options={GOAL_OPTIONS} />
        </Field>
      </FieldRow>

      <FormHeading>Usual dosage</FormHeading>
      <Field name="dosage">
        <DosageInput />
      </Field>
    </>
  );
}
