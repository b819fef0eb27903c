import type { ReactNode } from 'react';
import type { ImportOutcome } from '../../../shared/contract/import-results.ts';
import { useFormat } from '../ui/me.ts';
import styles from './transfer.module.css';

const LABELS = {
  future: ['To add', 'To update', 'Up to date', 'To skip'],
  past: ['Added', 'Updated', 'Up to date', 'Skipped'],
};

interface Props {
  counts: Omit<ImportOutcome, 'problems'>;
  tense: keyof typeof LABELS;
}

export function Counts({ counts, tense }: Props): ReactNode {
  const { created, updated, unchanged, skipped, columnsLeftOut } = counts;
  return (
    <>
      <Figures labels={LABELS[tense]} values={[created, updated, unchanged, skipped - unchanged]} />
      {columnsLeftOut.length > 0 && (
        <p className={styles.leftOut}>
          <strong>Columns left out:</strong> {columnsLeftOut.join(', ')}
        </p>
      )}
    </>
  );
}

export function Figures({ labels, values }: { labels: string[]; values: number[] }): ReactNode {
  const format = useFormat();
  return (
    <dl className={styles.figures}>
      {values.map((value, index) => (
        <div key={labels[index]} data-none={value === 0}>
          <dt>{labels[index]}</dt>
          <dd>{format.number(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
