import { Suspense, type ReactNode } from 'react';
import type { FilledForm } from '../../../shared/contract/forms.ts';
import { lazyPart } from '../../lib/release.ts';
import { useFormat } from '../ui/me.ts';
import { Section } from '../ui/Section.tsx';

// The chart library is large, and most clients have nothing to plot.
const ScoreLine = lazyPart(() => import('./ScoreLine.tsx'));

/** One for each questionnaire that was scored more than once. `forms` come newest first. */
export function ScoreCharts({ forms }: { forms: FilledForm[] }): ReactNode {
  const format = useFormat();
  const scored = forms.filter(({ score }) => score !== null).reverse();
  return [...new Set(scored.map(({ templateId }) => templateId))].map((templateId) => {
    const series = scored.filter((form) => form.templateId === templateId);
    if (series.length < 2) return null;
    const [first, last] = [series[0]!, series.at(-1)!];
    const scoreOn = ({ score, submittedAt }: FilledForm): string =>
      `${format.number(score!)} on ${format.date(submittedAt)}`;
    const wasChanged = new Set(series.map(({ questions }) => JSON.stringify(questions))).size > 1;
    const caution = wasChanged
      ? ' The questions were changed in between, so the scores may not compare.'
      : '';
    return (
      <Section
        key={templateId}
        title={`${last.name} over time`}
        description={`From ${scoreOn(first)} to ${scoreOn(last)}.${caution}`}
      >
        <div style={{ height: 220 }} aria-hidden>
          <Suspense>
            <ScoreLine series={series} />
          </Suspense>
        </div>
      </Section>
    );
  });
}
