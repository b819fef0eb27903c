import type { ReactNode } from 'react';
import type { DateOrder } from '../../../shared/contract/import-options.ts';
import { useFormat } from '../ui/me.ts';
import { Question } from './Question.tsx';

interface Props {
  column: string;
  example: string;
  value: DateOrder | undefined;
  onChange: (order: DateOrder) => void;
}

export function DateOrderQuestion({ column, example, value, onChange }: Props): ReactNode {
  const format = useFormat();
  const [first = '', second = '', third = ''] = example.match(/\d+/g) ?? [];
  const spelled = (month: string, day: string): string =>
    format.date(`2000-${month.padStart(2, '0')}-${day.padStart(2, '0')}`, {
      day: 'numeric',
      month: 'long',
    });
  const options: { value: DateOrder; label: string }[] = [
    { value: 'DMY', label: `Day first: ${spelled(second, first)}` },
    { value: 'MDY', label: `Month first: ${spelled(first, second)}` },
    ...(third.length <= 2 ? [{ value: 'YMD' as const, label: 'Year first' }] : []),
  ];
  return (
    <Question
      question={`What does ${example} mean in the column “${column}”?`}
      options={options}
      value={value}
      onChange={onChange}
    />
  );
}
