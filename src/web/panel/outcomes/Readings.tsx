import type { ReactNode } from 'react';
import type { Outcome } from '../../../shared/contract/outcomes.ts';
import { correctionsInWords } from '../../../shared/outcome-corrections.ts';
import { valueInWords, type Series } from '../../../shared/outcome-series.ts';
import { dotted } from '../../../shared/words.ts';
import { useFormat } from '../ui/me.ts';
import { RowButton } from '../ui/RowButton.tsx';
import { ChangeTag } from './ChangeTag.tsx';
import styles from './outcomes.module.css';

interface Props {
  series: Series;
  onCorrect: (outcome: Outcome) => void;
}

/** The chart as a table, newest first. A date opens its reading for correction. */
export function Readings({ series, onCorrect }: Props): ReactNode {
  const format = useFormat();
  const row = (reading: Outcome): ReactNode => (
    <tr key={reading.id}>
      <td>
        <RowButton onClick={() => onCorrect(reading)}>{format.date(reading.measuredOn)}</RowButton>
        <small>
          {dotted(
            ...(reading.activities ?? []).map(({ name, score }) => `${name} ${score}`),
            reading.note,
            reading.recordedByName ?? 'Given by the client',
          )}
        </small>
        {correctionsInWords(reading, format).map((words, index) => (
          <small key={index}>{words}</small>
        ))}
      </td>
      <td>{valueInWords(reading, reading.value, format)}</td>
      <td>
        <ChangeTag series={series} reading={reading} />
      </td>
    </tr>
  );
  return (
    <table className={styles.readings}>
      <caption>Choose a date to correct or remove its reading.</caption>
      <thead>
        <tr>
          <th>Date</th>
          <th>Value</th>
          <th>Change</th>
        </tr>
      </thead>
      <tbody>{series.readings.toReversed().map(row)}</tbody>
    </table>
  );
}
