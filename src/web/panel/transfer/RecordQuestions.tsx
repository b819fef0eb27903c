import type { ReactNode } from 'react';
import type { RecordOptions } from '../../../shared/contract/import-options.ts';
import type { RecordsPreview } from '../../../shared/contract/import-results.ts';
import type { ImportKind } from '../../../shared/import-kinds.ts';
import { addDays } from '../../../shared/time.ts';
import { counted } from '../../../shared/words.ts';
import { useFormat } from '../ui/me.ts';
import { useToday } from '../ui/use-today.ts';
import { Question } from './Question.tsx';

/** In days. The usual horizon, a year, is the server's own. */
const HORIZONS = [91, 731, 1826];

interface Props {
  kind: ImportKind;
  preview: RecordsPreview;
  options: RecordOptions;
  onChange: (changes: RecordOptions) => void;
}

export function RecordQuestions({ kind, preview, options, onChange }: Props): ReactNode {
  const format = useFormat();
  const today = useToday();
  const { ambiguousAmount: amount, until, freeEvents } = preview;
  const [near = '', ...far] = HORIZONS.map((days) => addDays(today, days));
  const horizon = (value: string): { value: string; label: string } => ({
    value,
    label: `To ${format.date(value)}`,
  });

  return (
    <>
      {amount && (
        <Question
          question={`Which mark sets off the decimals in amounts such as ${amount.example}, in the column “${amount.column}”?`}
          options={[
            { value: '.' as const, label: 'A point, as in 1,234.50' },
            { value: ',' as const, label: 'A comma, as in 1.234,50' },
          ]}
          value={options.decimalMark}
          onChange={(decimalMark) => onChange({ decimalMark })}
        />
      )}
      {kind === 'appointments' && (
        <Question
          question="Should the future appointments get reminders from Kinehub?"
          options={[
            { value: true, label: 'Yes' },
            { value: false, label: 'No, the old system still sends them' },
          ]}
          value={options.reminders}
          onChange={(reminders) => onChange({ reminders })}
        />
      )}
      {until && (
        <Question
          question="Some events repeat without an end. How far should they run?"
          options={[horizon(near), { value: '', label: 'For a year' }, ...far.map(horizon)]}
          value={options.until ?? ''}
          onChange={(day) => onChange({ until: day || undefined })}
        />
      )}
      {freeEvents > 0 && (
        <Question
          question={`The calendar shows ${counted(freeEvents, 'event', format)} as free time, such as birthdays. Should those without a client block the diary?`}
          options={[
            { value: false, label: 'Yes' },
            { value: true, label: 'No, leave them out' },
          ]}
          value={options.onlyBusy ?? false}
          onChange={(onlyBusy) => onChange({ onlyBusy })}
        />
      )}
    </>
  );
}
