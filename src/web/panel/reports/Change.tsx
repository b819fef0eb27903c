import { ArrowDownOutlined, ArrowUpOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import type { Figure, Report } from '../../../shared/contract/reports.ts';
import { counted } from '../../../shared/words.ts';
import { useFormat } from '../ui/me.ts';
import styles from './reports.module.css';
import { readingInWords } from './words.ts';

/** How a figure compares with the range before. */
export function Change({ report, figure }: { report: Report; figure: Figure }): ReactNode {
  const format = useFormat();
  const earlier = report.before.totals[figure.name]!;
  const [now, before] = [report.totals[figure.name]!.value, earlier.value];
  if (before === null) return <span className={styles.change}>Nothing before</span>;
  if (now === before) return <span className={styles.change}>Same as before</span>;

  const isUp = now !== null && now > before;
  const size = Math.abs((now ?? 0) - before);
  // A percentage of nothing, or of a negative amount, says nothing.
  const isComparable = now !== null && (figure.kind === 'share' || (before > 0 && now >= 0));
  const percent = Math.round((100 * size) / before);
  const tone = figure.better && (isUp === (figure.better === 'up') ? styles.better : styles.worse);
  const Arrow = isUp ? ArrowUpOutlined : ArrowDownOutlined;
  return (
    <span className={styles.change}>
      {isComparable && (
        <strong className={tone}>
          <Arrow aria-hidden />
          <span className="visually-hidden">{isUp ? 'Up' : 'Down'}</span>{' '}
          {figure.kind === 'share'
            ? counted(size, 'point')
            : `${percent ? format.number(percent) : '<1'}%`}{' '}
        </strong>
      )}
      <span>
        {isComparable ? 'from' : 'Was'} {readingInWords(figure, earlier, format)}
      </span>
    </span>
  );
}
