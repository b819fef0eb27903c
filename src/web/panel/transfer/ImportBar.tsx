import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { FilePreview } from '../../../shared/contract/import-results.ts';
import type { Format } from '../../../shared/format.ts';
import type { ImportKind } from '../../../shared/import-kinds.ts';
import { counted, dotted } from '../../../shared/words.ts';
import { useFormat } from '../ui/me.ts';
import { KINDS } from './kinds.ts';
import styles from './transfer.module.css';

/** The API's own words for these name its fields. */
const TO_DO: Partial<Record<string, string>> = {
  AMBIGUOUS_DATES: 'Say above whether the day or the month comes first.',
  AMBIGUOUS_AMOUNTS: 'Say above which mark sets off the decimals.',
  NO_PRACTITIONER: 'Choose above whose calendar this is.',
  NO_NAME_COLUMN: 'Choose the column that holds the name.',
};

interface Props {
  kind: ImportKind;
  awaitsReminders: boolean;
  preview: FilePreview;
  isChecking: boolean;
  isStarting: boolean;
  onImport: () => void;
}

/** Stays in view, and says what the button would do or why it cannot. */
export function ImportBar(props: Props): ReactNode {
  const { kind, preview, awaitsReminders, isChecking, isStarting, onImport } = props;
  const format = useFormat();
  const changes = preview.outcome ? preview.outcome.created + preview.outcome.updated : 0;
  const summary =
    awaitsReminders && preview.outcome
      ? 'Say above whether they get reminders.'
      : summaryOf(preview, format);
  return (
    <div className={styles.bar}>
      <span role="status">{isChecking ? 'Checking the file…' : summary}</span>
      <Button
        type="primary"
        disabled={isChecking || awaitsReminders || changes === 0}
        loading={isStarting}
        onClick={onImport}
      >
        {changes > 0 ? `Import ${counted(changes, KINDS[kind].noun, format)}` : 'Import'}
      </Button>
    </div>
  );
}

function summaryOf({ obstacle, outcome }: FilePreview, format: Format): string | undefined {
  if (!outcome) return TO_DO[obstacle?.code ?? ''] ?? obstacle?.message;
  const { created, updated, problemCount, columnsLeftOut } = outcome;
  if (created + updated === 0) return 'This file would add or change nothing.';
  return dotted(
    created > 0 && `${format.number(created)} to add`,
    updated > 0 && `${format.number(updated)} to update`,
    counted(problemCount, 'problem', format),
    columnsLeftOut.length > 0 && `${counted(columnsLeftOut.length, 'column', format)} left out`,
  );
}
