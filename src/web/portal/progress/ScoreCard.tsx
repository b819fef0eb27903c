import type { ReactNode } from 'react';
import type { Reading } from '../../../shared/contract/exercise-logs.ts';
import { SCALES, type Score } from '../../../shared/outcome-measures.ts';
import { changeInWords, valueInWords } from '../../../shared/outcome-series.ts';
import { SHORT_DATE } from '../../lib/progress/day-words.ts';
import { Trend } from '../../lib/progress/Trend.tsx';
import { Card } from '../ui/Card.tsx';
import { useFormat } from '../ui/context.ts';
import styles from './progress.module.css';

const PLAIN_NAMES: Record<Score, string> = {
  PAIN: 'Pain overall',
  PSFS: 'Your own activities',
  GROC: 'Change since you started',
  LEFS: 'Using your legs (LEFS)',
  QUICKDASH: 'Arm, shoulder and hand (QuickDASH)',
  ODI: 'Your back in daily life (ODI)',
  NDI: 'Your neck in daily life (NDI)',
  KOOS: 'Your knee (KOOS)',
};

interface Props {
  measure: Score;
  readings: Reading[];
  title?: string;
  /** A later case has a card of the same measure. */
  isEarlier?: boolean;
}

export function ScoreCard({ measure, readings, title, isEarlier }: Props): ReactNode {
  const format = useFormat();
  const scale = SCALES[measure];
  const [first, last] = [readings[0]!, readings.at(-1)!];
  const name = title ?? PLAIN_NAMES[measure] + (isEarlier ? `, to ${format.date(last.date)}` : '');
  const measured = { measure, name: null, side: null, unit: null, lowerIsBetter: null };
  // A global rating is itself a change.
  const by = measure === 'GROC' ? 0 : last.value - first.value;
  const direction = by < 0 === scale.lowerIsBetter ? 'better' : 'worse';

  return (
    <Card title={name}>
      <p className={styles.latest}>
        <strong>{valueInWords(measured, last.value, format)}</strong>{' '}
        {by !== 0 && (
          <span data-direction={direction}>
            {changeInWords(measured, { by, direction, matters: null }, format)} than on{' '}
            {format.date(first.date, SHORT_DATE)}
          </span>
        )}
      </p>
      <p className="muted">{scale.lowerIsBetter ? 'Lower' : 'Higher'} is better.</p>
      <Trend name={name} readings={readings} scale={scale} format={format} />
    </Card>
  );
}
