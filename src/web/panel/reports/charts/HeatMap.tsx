import type { ReactNode } from 'react';
import type { Group } from '../../../../shared/contract/reports.ts';
import { WEEKDAY_NAMES } from '../../../../shared/hours.ts';
import { useFormat } from '../../ui/me.ts';
import { useDrill, type View } from '../view.ts';
import { readingInWords, valueInWords } from '../words.ts';
import styles from './charts.module.css';

const SHADES = [0, 1, 2, 3, 4, 5];

/** Weekdays across and hours down, as in the calendar. Each cell also says its value. */
export function HeatMap({ report, charted }: View): ReactNode {
  const [format, { open }] = [useFormat(), useDrill()];
  const valueOf = ({ figures }: Group): number | null => figures[charted.name]!.value;
  const cells = report.groups.filter((group) => valueOf(group) !== null);
  const weekdays = [...new Set(cells.map(({ key }) => Number(key[0])))].sort();
  const hours = [...new Set(cells.map(({ key }) => key.slice(2)))].sort();
  const values = cells.map((each) => valueOf(each)!);
  // The shades span the values that there are, in round tens of percent or in hours.
  const round = charted.kind === 'share' ? 10 : 60;
  const most = round * Math.max(1, Math.ceil(Math.max(0, ...values) / round));
  const least = Math.min(most - round, round * Math.floor(Math.min(most, ...values) / round));
  const shadeOf = (value: number): number =>
    Math.min(SHADES.length - 1, Math.floor((SHADES.length * (value - least)) / (most - least)));

  function cell(key: string): ReactNode {
    const group = cells.find((each) => each.key === key);
    if (!group) return <span className={styles.closed} role="img" aria-label="Not working" />;
    const value = valueOf(group)!;
    return (
      <button
        type="button"
        data-shade={shadeOf(value)}
        title={`${group.label}: ${readingInWords(charted, group.figures[charted.name]!, format)}`}
        onClick={() => open(key, charted.name)}
      >
        {valueInWords(charted, value, format)}
      </button>
    );
  }

  return (
    <>
      <table className={styles.heatMap}>
        <thead>
          <tr>
            <th scope="col">
              <span className="visually-hidden">Hour</span>
            </th>
            {weekdays.map((weekday) => (
              <th key={weekday} scope="col" abbr={WEEKDAY_NAMES[weekday - 1]}>
                {WEEKDAY_NAMES[weekday - 1]!.slice(0, 3)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {hours.map((hour) => (
            <tr key={hour}>
              <th scope="row">{format.timeOfDay(`${hour}:00`)}</th>
              {weekdays.map((weekday) => (
                <td key={weekday}>{cell(`${weekday}-${hour}`)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div className={styles.legend}>
        <span className={styles.scale}>
          {valueInWords(charted, least, format)}
          {SHADES.map((shade) => (
            <i key={shade} data-shade={shade} />
          ))}
          {valueInWords(charted, most, format)}
        </span>
        <span>
          <i className={styles.closed} /> Not working
        </span>
      </div>
    </>
  );
}
