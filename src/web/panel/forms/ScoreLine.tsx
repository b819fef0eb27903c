import type { ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ResponsiveContainer, XAxis, YAxis } from 'recharts';
import type { FilledForm } from '../../../shared/contract/forms.ts';
import { scoreOf } from '../../../shared/form-rules.ts';
import { useFormat } from '../ui/me.ts';

const AXIS = { stroke: 'var(--kh-border-strong)', tick: { fill: 'var(--kh-muted)', fontSize: 12 } };

export default function ScoreLine({ series }: { series: FilledForm[] }): ReactNode {
  const format = useFormat();
  const points = series.map(({ submittedAt, score }) => ({ at: Date.parse(submittedAt), score }));
  const most = Math.max(...series.map((form) => scoreOf(form)?.most ?? 0));
  return (
    <ResponsiveContainer>
      <LineChart data={points} accessibilityLayer={false} margin={{ top: 20, right: 8 }}>
        <CartesianGrid vertical={false} stroke="var(--kh-border)" />
        <XAxis
          {...AXIS}
          dataKey="at"
          type="number"
          domain={['dataMin', 'dataMax']}
          padding={{ left: 24, right: 24 }}
          ticks={points.map(({ at }) => at)}
          tickFormatter={(at: number) =>
            format.date(new Date(at).toISOString(), { day: 'numeric', month: 'short' })
          }
        />
        <YAxis {...AXIS} width={36} domain={[0, most]} />
        <Line
          dataKey="score"
          stroke="var(--kh-primary)"
          strokeWidth={2}
          dot={{ r: 4, fill: 'var(--kh-primary)' }}
          activeDot={false}
          label={{ position: 'top', offset: 8, fill: 'var(--kh-text)' }}
          isAnimationActive={false}
        />
      </LineChart>
    </ResponsiveContainer>
  );
}
