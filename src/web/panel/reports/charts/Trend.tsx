import type { ReactNode } from 'react';
import { Bar, CartesianGrid, ComposedChart, Line, Tooltip, XAxis, YAxis } from 'recharts';
import type { Figure, Group, Step } from '../../../../shared/contract/reports.ts';
import { currencyDigits } from '../../../../shared/money.ts';
import { useFormat, useMe } from '../../ui/me.ts';
import { useDrill, type View } from '../view.ts';
import { readingInWords } from '../words.ts';
import styles from './charts.module.css';
import { Legend } from './Legend.tsx';

const TICK = { fill: 'var(--kh-muted)', fontSize: 12 };
const TICK_DATES: Record<Step, Intl.DateTimeFormatOptions> = {
  day: { day: 'numeric', month: 'short' },
  week: { day: 'numeric', month: 'short' },
  month: { month: 'short', year: 'numeric' },
  quarter: { month: 'short', year: 'numeric' },
  year: { year: 'numeric' },
};
const MOST_DOTS = 40;

/** A figure by period: bars for a sum, a line for a share or a mean. The table has the same in words. */
export default function Trend({ report, charted }: View): ReactNode {
  const [format, { open }, axis] = [useFormat(), useDrill(), useAxis(charted)];
  const { groups, from, step } = report;
  const inUnits = (value?: number | null): number | null =>
    typeof value === 'number' ? value / axis.unit : null;
  const points = groups.map(({ key, figures, before }) => ({
    key,
    now: inUnits(figures[charted.name]?.value),
    before: inUnits(before?.[charted.name]?.value),
  }));
  const isLine = charted.unit !== undefined;
  const hasBefore = points.some(({ before }) => before);
  const dot = (look: object): object | false => points.length <= MOST_DOTS && look;

  return (
    <>
      <div className={styles.trend} role="img" aria-label={`${charted.label} by ${step}`}>
        <ComposedChart
          responsive
          width="100%"
          height="100%"
          data={points}
          accessibilityLayer={false}
          margin={{ top: 8, right: 4, bottom: 0, left: 0 }}
          onClick={({ activeLabel }) => activeLabel && open(String(activeLabel), charted.name)}
        >
          <CartesianGrid vertical={false} stroke="var(--kh-border)" />
          <XAxis
            dataKey="key"
            scale="band"
            tick={TICK}
            tickLine={false}
            minTickGap={16}
            interval="equidistantPreserveStart"
            stroke="var(--kh-border-strong)"
            tickFormatter={(key: string) => format.date(key < from ? from : key, TICK_DATES[step])}
          />
          <YAxis
            width="auto"
            tick={TICK}
            tickLine={false}
            axisLine={false}
            allowDecimals={charted.kind === 'mean'}
            tickFormatter={axis.inWords}
          />
          <Tooltip
            isAnimationActive={false}
            cursor={{ stroke: 'var(--kh-border-strong)' }}
            content={({ label }) => (
              <Note group={groups.find(({ key }) => key === label)} figure={charted} />
            )}
          />
          {!isLine && (
            <Bar
              dataKey="now"
              isAnimationActive={false}
              fill="var(--chart-bar)"
              radius={[4, 4, 0, 0]}
              maxBarSize={48}
            />
          )}
          {hasBefore && (
            <Line
              dataKey="before"
              isAnimationActive={false}
              stroke="var(--kh-text)"
              strokeWidth={1.5}
              strokeDasharray="5 4"
              dot={dot({ r: 3, fill: 'var(--kh-surface)', strokeDasharray: 'none' })}
              activeDot={false}
            />
          )}
          {isLine && (
            <Line
              dataKey="now"
              isAnimationActive={false}
              stroke="var(--chart-bar)"
              strokeWidth={2.5}
              dot={dot({ r: 3.5, fill: 'var(--chart-bar)' })}
            />
          )}
        </ComposedChart>
      </div>
      <Legend
        report={report}
        now={isLine ? 'line' : 'bar'}
        before={hasBefore ? 'dashes' : undefined}
      />
    </>
  );
}

/** Values are drawn in pounds and hours, so that the ticks are round in those. */
function useAxis({ kind }: Figure): { unit: number; inWords: (value: number) => string } {
  const { locale, currency } = useMe().clinic;
  const isMoney = kind === 'money';
  const short = new Intl.NumberFormat(locale, {
    notation: 'compact',
    maximumSignificantDigits: 3,
    ...(isMoney && { style: 'currency', currency }),
  });
  const suffix = kind === 'share' ? '%' : kind === 'minutes' ? ' h' : '';
  return {
    unit: isMoney ? 10 ** currencyDigits(currency) : kind === 'minutes' ? 60 : 1,
    inWords: (value) => short.format(value) + suffix,
  };
}

function Note({ group, figure }: { group?: Group; figure: Figure }): ReactNode {
  const format = useFormat();
  if (!group) return null;
  const before = group.before?.[figure.name];
  return (
    <div className={styles.note}>
      <span>{group.label}</span>
      <b>{readingInWords(figure, group.figures[figure.name]!, format)}</b>
      {before && <span>Before: {readingInWords(figure, before, format)}</span>}
    </div>
  );
}
