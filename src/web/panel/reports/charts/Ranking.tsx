import type { ReactNode } from 'react';
import type { Group, Readings } from '../../../../shared/contract/reports.ts';
import { useFormat } from '../../ui/me.ts';
import { useDrill, type View } from '../view.ts';
import { countInWords, readingInWords, valueInWords } from '../words.ts';
import styles from './charts.module.css';
import { Legend } from './Legend.tsx';

const MOST_BARS = 12;

/** A bar for each group, with a tick where it stood before. */
export function Ranking({ report, charted }: View): ReactNode {
  const [format, { open }] = [useFormat(), useDrill()];
  const valueIn = (readings?: Readings): number => readings?.[charted.name]?.value ?? 0;
  const sizeOf = ({ figures }: Group): number => figures[charted.name]!.whole ?? valueIn(figures);
  const groups =
    report.groups.length > MOST_BARS
      ? [...report.groups].sort((a, b) => sizeOf(b) - sizeOf(a)).slice(0, MOST_BARS)
      : report.groups;
  const sizes = groups.flatMap(({ figures, before }) => [valueIn(figures), valueIn(before)]);
  const longest = Math.max(1, ...sizes.map(Math.abs));
  // A high share is drawn against the whole, so that 95% and 97% look as alike as they are.
  const full = charted.kind === 'share' && longest > 50 ? 100 : longest;
  const length = (value: number): string => `${(100 * Math.abs(value)) / full}%`;

  return (
    <>
      <div className={styles.ranking}>
        {groups.map(({ key, label, figures, before }) => {
          const [reading, earlier] = [figures[charted.name]!, before?.[charted.name]];
          return (
            <button
              key={key}
              type="button"
              title={earlier && `Before: ${readingInWords(charted, earlier, format)}`}
              onClick={() => open(key, charted.name)}
            >
              <span className={styles.name}>{label}</span>
              <span className={styles.track}>
                <i
                  style={{ width: length(valueIn(figures)) }}
                  data-negative={valueIn(figures) < 0}
                />
                {valueIn(before) !== 0 && (
                  <u style={{ insetInlineStart: length(valueIn(before)) }} />
                )}
              </span>
              <span className={styles.reading}>
                <b>{valueInWords(charted, reading.value, format)}</b>{' '}
                {countInWords(charted, reading, format)}
              </span>
            </button>
          );
        })}
      </div>
      <Legend
        report={report}
        now="bar"
        before={groups.some(({ before }) => valueIn(before)) ? 'tick' : undefined}
      />
      {report.groupCount > MOST_BARS && (
        <p className={styles.more}>
          The {MOST_BARS} largest of {format.number(report.groupCount)}. The table has more.
        </p>
      )}
    </>
  );
}
