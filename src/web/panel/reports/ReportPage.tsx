import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import {
  exportReport,
  listReports,
  readReport,
  type ReportOutline,
} from '../../../shared/contract/reports.ts';
import { useApi } from '../../lib/use-api.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { ExportMenu } from '../ui/ExportMenu.tsx';
import { LinkButton } from '../ui/LinkButton.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { useFormat, useMe } from '../ui/me.ts';
import { Page } from '../ui/Page.tsx';
import { Breakdown } from './Breakdown.tsx';
import { FigureTiles } from './FigureTiles.tsx';
import { Filters } from './Filters.tsx';
import { RecordsDrawer } from './RecordsDrawer.tsx';
import styles from './reports.module.css';
import { useQuestion } from './use-question.ts';
import { useRange } from './use-range.ts';
import { timesInWords } from './words.ts';

export default function ReportPage(): ReactNode {
  const { name } = useParams();
  return (
    <Loaded query={useApi(listReports, {})}>
      {({ items }) => {
        const outline = items.find((each) => each.name === name);
        if (outline) return <Report key={name} outline={outline} />;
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

function Report({ outline }: { outline: ReportOutline }): ReactNode {
  const [format, { ownTakingsOnly }, { search }] = [useFormat(), useMe(), useRange()];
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
        {(report) => {
          const grouping = report.groupings.find(({ name }) => name === report.by)!;
          const shown = report.figures.find(({ name }) => name === question.address.show);
          const charted =
            shown && grouping.figures.includes(shown.name)
              ? shown
              : report.figures.find(({ name }) => name === grouping.figures[0])!;
          const times = timesInWords(report, format);
          return (
            <div className={styles.report} aria-busy={answer.isPlaceholderData}>
              <p className={styles.compared}>
                {report.isBalance && 'At the end of '}
                {times.now}, compared with {times.before}
              </p>
              <FigureTiles
                {...{ report, grouping, charted }}
                onChart={(show) => question.setAddress({ show })}
              />
              <Breakdown {...{ report, grouping, charted, question }} />
              <RecordsDrawer report={report} query={question.query} />
            </div>
          );
        }}
      </Loaded>
    </Page>
  );
}
