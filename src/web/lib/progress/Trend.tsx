import type { ReactNode } from 'react';
import { daysBetween } from '../../../shared/adherence/days.ts';
import type { Reading } from '../../../shared/contract/exercise-logs.ts';
import type { Format } from '../../../shared/format.ts';
import { SHORT_DATE } from './day-words.ts';
import styles from './progress.module.css';

/** Beyond this many readings, their dots would run together. */
const MOST_DOTS = 40;

interface Props {
  name: string;
  /** At least one, oldest first. */
  readings: Reading[];
  scale: { least: number; most: number };
  /** Drawn as a line. Readings from it upwards stand out. */
  threshold?: number;
  format: Format;
}

/** Readings against time. It is laid out in percentages, so its text keeps its size at any width. */
export function Trend({ name, readings, scale, threshold, format }: Props): ReactNode {
  const { least, most } = scale;
  const [first, last] = [readings[0]!, readings.at(-1)!];
  const span = daysBetween(first.date, last.date);
  const x = ({ date }: Reading): string =>
    `${span ? 3 + (94 * daysBetween(first.date, date)) / span : 50}%`;
  const y = (value: number): string => `${(100 * (most - value)) / (most - least)}%`;
  const day = ({ date }: Reading): string => format.date(date, SHORT_DATE);
  const said = (reading: Reading): string => `${format.number(reading.value)} on ${day(reading)}`;
  const isHigh = ({ value }: Reading): boolean => value >= (threshold ?? Infinity);
  const summary = readings.length > 1 ? `from ${said(first)} to ${said(last)}` : said(last);

  return (
    <div className={styles.trend}>
      <svg role="img" aria-label={`${name}: ${summary}`}>
        {[least, (least + most) / 2, most].map((tick) => (
          <g key={tick} className={styles.tick}>
            <line x2="100%" y1={y(tick)} y2={y(tick)} />
            <text x={-6} y={y(tick)} dy="0.35em" textAnchor="end">
              {format.number(tick)}
            </text>
          </g>
        ))}
        {threshold && (
          <line className={styles.high} x2="100%" y1={y(threshold)} y2={y(threshold)} />
        )}
        {readings.slice(1).map((to, index) => {
          const from = readings[index]!;
          return <line key={index} x1={x(from)} y1={y(from.value)} x2={x(to)} y2={y(to.value)} />;
        })}
        {readings.map(
          (reading, index) =>
            (readings.length <= MOST_DOTS || reading === last || isHigh(reading)) && (
              <circle
                key={index}
                cx={x(reading)}
                cy={y(reading.value)}
                r={reading === last ? 5 : 3}
                className={isHigh(reading) ? styles.high : undefined}
              >
                <title>{said(reading)}</title>
              </circle>
            ),
        )}
      </svg>
      <div className={styles.dates} aria-hidden>
        <span>{day(first)}</span>
        {span > 0 && <span>{day(last)}</span>}
      </div>
      <details>
        <summary>Show the numbers</summary>
        <ol aria-label={name}>
          {readings.toReversed().map((reading, index) => (
            <li key={index}>
              <span className="muted">{day(reading)}</span> {format.number(reading.value)}
            </li>
          ))}
        </ol>
      </details>
    </div>
  );
}
