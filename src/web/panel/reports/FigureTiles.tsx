import { InfoCircleOutlined } from '@ant-design/icons';
import { Popover } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Figure } from '../../../shared/contract/reports.ts';
import { useFormat } from '../ui/me.ts';
import { Change } from './Change.tsx';
import styles from './reports.module.css';
import type { View } from './view.ts';
import { countWithUnit, valueInWords } from './words.ts';

/** The report's totals. Choosing one charts it. */
export function FigureTiles(props: View & { onChart: (name: string) => void }): ReactNode {
  const { report, grouping, charted, onChart } = props;
  const format = useFormat();
  return (
    <ul className={styles.tiles} aria-label="Totals" data-count={report.figures.length}>
      {report.figures.map((figure) => {
        const { name, label } = figure;
        const reading = report.totals[name]!;
        return (
          <li key={name} className={styles.tile} data-charted={figure === charted}>
            <span className={styles.tileName}>
              {grouping.figures.includes(name) ? (
                <button
                  type="button"
                  aria-label={`Chart ${label}`}
                  aria-pressed={figure === charted}
                  className={styles.choose}
                  onClick={() => onChart(name)}
                >
                  {label}
                </button>
              ) : (
                label
              )}
              <Definition figure={figure} />
            </span>
            <span>
              <b className={styles.value}>{valueInWords(figure, reading.value, format)}</b>{' '}
              <span className={styles.count}>{countWithUnit(figure, reading, format)}</span>
            </span>
            <Change report={report} figure={figure} />
          </li>
        );
      })}
    </ul>
  );
}

function Definition({ figure: { label, definition } }: { figure: Figure }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Popover
      trigger="click"
      placement="bottom"
      title={label}
      content={<div className={styles.definition}>{definition}</div>}
      open={isOpen}
      onOpenChange={setOpen}
    >
      <button
        type="button"
        aria-label={`What ${label} means`}
        aria-expanded={isOpen}
        className={styles.explain}
        onKeyDown={({ key }) => (key === 'Escape' || key === 'Tab') && setOpen(false)}
      >
        <InfoCircleOutlined aria-hidden />
      </button>
    </Popover>
  );
}
