import { Flex, Segmented, Select, Skeleton } from 'antd';
import { Suspense, type ReactNode } from 'react';
import { STEPS } from '../../../shared/contract/reports.ts';
import { lazyPart } from '../../lib/release.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Section } from '../ui/Section.tsx';
import { HeatMap } from './charts/HeatMap.tsx';
import { Ranking } from './charts/Ranking.tsx';
import { GroupTable } from './GroupTable.tsx';
import styles from './reports.module.css';
import type { QuestionState } from './use-question.ts';
import type { View } from './view.ts';

const Trend = lazyPart(() => import('./charts/Trend.tsx'));
const CHARTS = { periods: Trend, list: Ranking, week: HeatMap };
const STEP_OPTIONS = STEPS.map((value) => ({ value, label: `By ${value}` }));

/** The report split into groups, as a chart and a table. */
export function Breakdown({ question, ...view }: View & { question: QuestionState }): ReactNode {
  const { report, grouping, charted } = view;
  const isPeriods = grouping.shape === 'periods';
  const isEmpty = grouping.figures.every((name) =>
    report.groups.every(({ figures }) => !figures[name]!.value && !figures[name]!.whole),
  );
  const Chart = CHARTS[grouping.shape];
  const choices = {
    options: report.groupings.map(({ name, label }) => ({ value: name, label })),
    value: question.query.by ?? report.groupings[0]!.name,
    onChange: (by: string) => question.setAddress({ by }),
  };
  return (
    <>
      <Section
        title={`${charted.label} by ${isPeriods ? report.step : grouping.label.toLowerCase()}`}
        actions={
          <Flex gap={8} wrap>
            {isPeriods && (
              <Select
                aria-label="Length of a period"
                virtual={false}
                popupMatchSelectWidth={false}
                options={STEP_OPTIONS}
                value={report.step}
                onChange={(step) => question.setAddress({ step })}
              />
            )}
            <span className={styles.wide}>
              <Segmented aria-label="Split by" {...choices} />
            </span>
            <span className={styles.narrow}>
              <Select
                aria-label="Split by"
                virtual={false}
                popupMatchSelectWidth={false}
                {...choices}
              />
            </span>
          </Flex>
        }
      >
        {isEmpty ? (
          <EmptyState title="Nothing in this range">
            Choose other dates, or take a filter off.
          </EmptyState>
        ) : (
          <Suspense fallback={<Skeleton active title={false} className={styles.loadingChart} />}>
            <Chart {...view} />
          </Suspense>
        )}
      </Section>
      {!isEmpty && <GroupTable key={report.by} {...view} />}
    </>
  );
}
