import type { ReactNode } from 'react';
import {
  CartesianGrid,
  Line,
  LineChart,
  ReferenceArea,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import { valueInWords, type Series } from '../../../shared/outcome-series.ts';
import { useFormat } from '../ui/me.ts';
import { ticksOf, zoneThatMatters } from './chart-scale.ts';

const TICK = { fill: 'var(--kh-muted)', fontSize: 12 };
const TOOLTIP = {
  background: 'var(--kh-raised)',
  border: '1px solid var(--kh-border)',
  borderRadius: 6,
  padding: '4px 10px',
};
const DAY = 86_400_000;

/** One series against real time. It fills its box. */
export default function Chart({ series }: { series: Series }): ReactNode {
  const format = useFormat();
  const points = series.readings.map(({ measuredOn, value }) => ({
    at: Date.parse(measuredOn),
    value,
  }));
  const days = [...new Set(points.map(({ at }) => at))];
  const [first, last] = [days[0]!, days.at(-1)!];
  const year = last - first > 300 * DAY ? '2-digit' : undefined;
  const day = (at: number): string =>
    format.date(new Date(at).toISOString().slice(0, 10), { day: 'numeric', month: 'short', year });
  const [ticks, zone] = [ticksOf(series), zoneThatMatters(series)];

  return (
    <LineChart
      responsive
      width="100%"
      height="100%"
      data={points}
      accessibilityLayer={false}
      margin={{ top: 10, right: 12, bottom: 0, left: 0 }}
    >
      <CartesianGrid vertical={false} stroke="var(--kh-border)" />
      {zone && (
        <ReferenceArea y1={zone[0]} y2={zone[1]} fill="var(--kh-success)" fillOpacity={0.12} />
      )}
      {zone && <ReferenceLine y={zone[0]} stroke="var(--kh-success)" strokeDasharray="5 4" />}
      <XAxis
        dataKey="at"
        type="number"
        domain={first === last ? [first - DAY, last + DAY] : [first, last]}
        padding={{ left: 16, right: 16 }}
        ticks={days}
        tick={TICK}
        tickFormatter={day}
        interval="preserveStartEnd"
        minTickGap={14}
        stroke="var(--kh-border-strong)"
      />
      <YAxis
        width={36}
        domain={ticks ? [ticks[0]!, ticks.at(-1)!] : ['auto', 'auto']}
        ticks={ticks}
        tick={TICK}
        tickFormatter={format.number}
        tickLine={false}
        axisLine={false}
      />
      <Tooltip
        isAnimationActive={false}
        contentStyle={TOOLTIP}
        cursor={{ stroke: 'var(--kh-border-strong)' }}
        labelFormatter={(at) => day(Number(at))}
        formatter={(value) => [valueInWords(series.readings[0]!, Number(value), format)]}
      />
      <Line
        dataKey="value"
        isAnimationActive={false}
        stroke="var(--kh-primary)"
        strokeWidth={2}
        dot={{ r: 3.5, fill: 'var(--kh-primary)' }}
      />
    </LineChart>
  );
}
