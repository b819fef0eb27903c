import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import {
  exportReport,
  listReports,
  readReport,
  type Report,
  type ReportOutline,
} from '../../../shared/contract/reports.ts';
import { useApi } from '../../lib/use-api.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { ExportMenu } from '../ui/ExportMenu.tsx';
import { LinkButton } from '../ui/LinkButton.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { useMe } from '../ui/me.ts';
import { Page } from '../ui/Page.tsx';
import { Breakdown } from './Breakdown.tsx';
import { FigureTiles } from './FigureTiles.tsx';
import { Filters } from './Filters.tsx';
import { RecordsDrawer } from './RecordsDrawer.tsx';
import styles from './reports.module.css';
import { useQuestion, type QuestionState } from './use-question.ts';
import { useRange } from './use-range.ts';
import { useTimes } from './use-times.ts';

export default function ReportPage(): ReactNode {
  const { name } = useParams();
  return (
    <Loaded query={useApi(listReports, {})}>
      {({ items }) => {
        const outline = items.find((each) => each.name === name);
        if (outline) return <OneReport key={name} outline={outline} />;
        return (
          <Page title="Reports">
            <EmptyState
              title="There is no such report for you"
              actions={<LinkButton to="/reports">All reports</LinkButton>}
            />
          </Page>
        );
      }}
    </Loaded>
  );
}

function OneReport({ outline }: { outline: ReportOutline }): ReactNode {
  const [{ ownTakingsOnly }, { search }] = [useMe(), useRange()];
  const question = useQuestion(outline);
  const answer = useApi(readReport, question.query, { keepPrevious: true, quiet: true });
  const isNarrowed = ownTakingsOnly && outline.area === 'Money';
  return (
    <Page
      title={outline.title}
      subtitle={`${outline.summary}${isNarrowed ? ' Your own takings only.' : ''}`}
      back={{ to: `/reports${search}`, label: 'Reports' }}
      actions={<ExportMenu endpoint={exportReport} request={question.query} />}
    >
      <Filters outline={outline} question={question} isNarrowed={isNarrowed} />
      <Loaded query={answer}>
        {(report) => (
          <div className={styles.report} aria-busy={answer.isPlaceholderData}>
            <Answer report={report} question={question} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Answer({ report, question }: { report: Report; question: QuestionState }): ReactNode {
  const times = useTimes(report);
  const grouping = report.groupings.find(({ name }) => name === report.by)!;
  const shown =
    grouping.figures.find((name) => name === question.address.show) ?? grouping.figures[0];
  const view = { report, grouping, charted: report.figures.find(({ name }) => name === shown)! };
  return (
    <>
      <p className={styles.compared}>
        {report.isBalance && 'As at '}
        {times.now}, compared with {times.before}
      </p>
      <FigureTiles {...view} onChart={(show) => question.setAddress({ show })} />
      <Breakdown {...view} question={question} />
      <RecordsDrawer report={report} query={question.query} />
    </>
  );
}
