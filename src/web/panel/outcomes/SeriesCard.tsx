import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { Suspense, type ReactNode } from 'react';
import type { Outcome } from '../../../shared/contract/outcomes.ts';
import { valueInWords, type Series } from '../../../shared/outcome-series.ts';
import { counted, dotted } from '../../../shared/words.ts';
import { lazyPart } from '../../lib/release.ts';
import { useFormat } from '../ui/me.ts';
import { Section } from '../ui/Section.tsx';
import { ChangeTag } from './ChangeTag.tsx';
import { zoneThatMatters } from './chart-scale.ts';
import styles from './outcomes.module.css';
import { Readings } from './Readings.tsx';

const Chart = lazyPart(() => import('./Chart.tsx'));

interface Props {
  series: Series;
  asTable: boolean;
  onAdd: (last: Outcome) => void;
  onCorrect: (outcome: Outcome) => void;
}

const activitiesOf = ({ activities }: Outcome): string | undefined =>
  activities
    ?.map(({ name }) => name.toLowerCase())
    .sort()
    .join();

export function SeriesCard({ series, asTable, onAdd, onCorrect }: Props): ReactNode {
  const { title, readings, lowerIsBetter, matters } = series;
  const [first, last] = [readings[0]!, readings.at(-1)!];
  const format = useFormat();
  const dated = (reading: Outcome): string =>
    `${valueInWords(reading, reading.value, format)} on ${format.date(reading.measuredOn)}`;
  const summary = `Chart of ${counted(readings.length, 'reading')}, from ${dated(first)} to ${dated(last)}`;

  return (
    <Section title={title}>
      <div className={styles.latest}>
        <strong>{valueInWords(last, last.value, format)}</strong>
        <ChangeTag series={series} reading={last} />
        <Button
          size="small"
          aria-label={`Add to ${title}`}
          icon={<PlusOutlined aria-hidden />}
          onClick={() => onAdd(last)}
        >
          Add
        </Button>
      </div>
      {asTable ? (
        <Readings series={series} onCorrect={onCorrect} />
      ) : (
        <div role="img" aria-label={summary} className={styles.chart}>
          <Suspense>
            <Chart series={series} />
          </Suspense>
        </div>
      )}
      <small className={styles.legend}>
        {dotted(
          `${lowerIsBetter ? 'Lower' : 'Higher'} is better`,
          matters !== null && `a change of ${matters} matters`,
        )}
        {!asTable && zoneThatMatters(series) && ' (shaded)'}
        {activitiesOf(first) !== activitiesOf(last) &&
          '. The activities have changed since the first score, so compare with care.'}
      </small>
    </Section>
  );
}
