import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { ClientsPreview } from '../../../shared/contract/transfer.ts';
import type { Format } from '../../../shared/format.ts';
import { dotted } from '../../lib/words.ts';
import { useFormat } from '../ui/me.ts';
import styles from './transfer.module.css';
import { countOf } from './words.ts';

/** The API's own words for these name its fields. */
const TO_DO: Partial<Record<string, string>> = {
  AMBIGUOUS_DATES: 'Say above whether the day or the month comes first.',
  NO_NAME_COLUMN: 'Choose the column that holds the name.',
};

interface Props {
  preview: ClientsPreview;
  isChecking: boolean;
  isStarting: boolean;
  onImport: () => void;
}

/** Stays in view, and says what the button would do or why it cannot. */
export function ImportBar({ preview, isChecking, isStarting, onImport }: Props): ReactNode {
  const format = useFormat();
  const changes = preview.outcome ? preview.outcome.created + preview.outcome.updated : 0;
  return (
    <div className={styles.bar}>
      <span role="status">{isChecking ? 'Checking the file…' : summaryOf(preview, format)}</span>
      <Button
        type="primary"
        disabled={isChecking || changes === 0}
        loading={isStarting}
        onClick={onImport}
      >
        {changes > 0 ? `Import ${countOf(format, changes, 'client')}` : 'Import'}
      </Button>
    </div>
  );
}

function summaryOf({ obstacle, outcome }: ClientsPreview, format: Format): string | undefined {
  if (!outcome) return TO_DO[obstacle?.code ?? ''] ?? obstacle?.message;
  const { created, updated, problemCount, columnsLeftOut } = outcome;
  if (created + updated === 0) return 'This file would add or change nothing.';
  return dotted(
    created > 0 && `${format.number(created)} to add`,
    updated > 0 && `${format.number(updated)} to update`,
    countOf(format, problemCount, 'problem'),
    columnsLeftOut.length > 0 && `${countOf(format, columnsLeftOut.length, 'column')} left out`,
  );
}
