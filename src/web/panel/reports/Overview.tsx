import { Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { listReports, readReport, type ReportOutline } from '../../../shared/contract/reports.ts';
import { dotted } from '../../../shared/words.ts';
import { useApi } from '../../lib/use-api.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { useFormat } from '../ui/me.ts';
import { Page } from '../ui/Page.tsx';
import { Change } from './Change.tsx';
import { RangePicker } from './RangePicker.tsx';
import styles from './reports.module.css';
import { useRange } from './use-range.ts';
import { countWithUnit, valueInWords } from './words.ts';

const SHELVES: Record<string, ReportOutline['area'][]> = {
  Money: ['Money'],
  Diary: ['Diary'],
  'Clients and their care': ['Clients', 'Care'],
};

export default function Overview(): ReactNode {
  const reports = useApi(listReports, {});
  return (
    <Page title="Reports" subtitle="Each figure is compared with the range before.">
      <div className={styles.filters}>
        <RangePicker />
      </div>
      <Loaded query={reports}>
        {({ items }) =>
          Object.entries(SHELVES).map(([title, areas]) => (
            <section key={title} aria-label={title} className={styles.shelf}>
              <h2>{title}</h2>
              <div className={styles.cards}>
                {items
                  .filter(({ area }) => areas.includes(area))
                  .map((outline) => (
                    <ReportCard key={outline.name} outline={outline} />
                  ))}
              </div>
            </section>
          ))
        }
      </Loaded>
    </Page>
  );
}

function ReportCard({ outline }: { outline: ReportOutline }): ReactNode {
  const { name, title, summary, figures } = outline;
  const [format, { range, search }] = [useFormat(), useRange()];
  const { data: report, error } = useApi(readReport, { name, ...range }, { quiet: true });
  const figure = figures[0]!;
  const reading = report?.totals[figure.name];
  return (
    <article className={styles.card} aria-busy={!report && !error}>
      <h3>
        <Link to={`/reports/${name}${search}`}>{title}</Link>
      </h3>
      <p>{summary}</p>
      <div className={styles.headline}>
        {report && reading ? (
          <>
            <span>
              <b className={styles.value}>{valueInWords(figure, reading.value, format)}</b>{' '}
              <span className="muted">
                {dotted(
                  figure.label !== title && figure.label,
                  countWithUnit(figure, reading, format),
                )}
              </span>
            </span>
            <Change report={report} figure={figure} />
          </>
        ) : (
          (error?.message ?? <Skeleton.Input active size="small" />)
        )}
      </div>
    </article>
  );
}
