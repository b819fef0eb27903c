import { Form, Select } from 'antd';
import type { ReactNode } from 'react';
import { TIMING_OF, type AutomaticKind } from '../../../shared/automatic-mail/kinds.ts';
import { Field } from '../ui/Field.tsx';
import { daysInWords, hoursInWords } from './words.ts';

const CHOICES: Partial<Record<AutomaticKind, { label: string; usual: number[] }>> = {
  REMINDER: {
    label: 'How long before the appointment',
    usual: [1, 2, 3, 4, 24, 48, 72, 96, 168, 336],
  },
  MISSED_EXERCISES: { label: 'Exercise days missed in a row', usual: [2, 3, 4, 5, 7, 10, 14] },
  OVERDUE_INVOICE: {
    label: 'How long after the due date',
    usual: [1, 3, 7, 14, 21, 30, 45, 60, 90],
  },
};

interface Props {
  kind: AutomaticKind;
  chosen: number[];
  cutOffMinutes: number;
}

export function TimingField({ kind, chosen, cutOffMinutes }: Props): ReactNode {
  const [rule, choices] = [TIMING_OF[kind], CHOICES[kind]];
  if (!rule || !choices) return null;
  const options = [...new Set([...choices.usual, ...chosen])]
    .sort((a, b) => a - b)
    .map((value) => ({
      value,
      label: (rule.unit === 'hours' ? hoursInWords : daysInWords)(value),
    }));
  const select = { options, virtual: false, showSearch: false };

  if (rule.most === 1) {
    return (
      <Form.Item
        name="timing"
        label={choices.label}
        getValueProps={([value]: number[]) => ({ value })}
        normalize={(value: number) => [value]}
      >
        <Select {...select} />
      </Form.Item>
    );
  }
  const isPastCutOff =
    kind === 'REMINDER' && chosen.length > 0 && Math.max(...chosen) * 60 <= cutOffMinutes;
  const warning = ' None is before the clinic’s cut-off, so clients could confirm but not cancel.';
  return (
    <Field
      name="timing"
      label={choices.label}
      extra={`Choose up to ${rule.most}.${isPastCutOff ? warning : ''}`}
    >
      <Select {...select} mode="multiple" maxCount={rule.most} />
    </Field>
  );
}
