import { Table, type TableProps } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Overlap } from '../../../shared/contract/import-results.ts';
import { listOverlaps } from '../../../shared/contract/transfer.ts';
import { dateInZone } from '../../../shared/time.ts';
import { useApi } from '../../lib/use-api.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { useFormat, useMe } from '../ui/me.ts';
import { Section } from '../ui/Section.tsx';
import { SHORT_PAGER } from './ProblemTable.tsx';
import styles from './transfer.module.css';

const PAGE_SIZE = 10;

/** The import's future double bookings. It shows nothing once all are settled. */
export function Overlaps({ id }: { id: string }): ReactNode {
  const format = useFormat();
  const { timeZone } = useMe().clinic;
  const [{ overlapPage }, setAddress] = useUrlState({ overlapPage: '1' });
  const page = Math.max(1, parseInt(overlapPage) || 1);
  const { data } = useApi(listOverlaps, { id, page, pageSize: PAGE_SIZE }, { keepPrevious: true });
  if (!data?.total) return null;

  const visit = ({ title, start, end }: Overlap['others'][number], key = 0): ReactNode => (
    <div key={key}>
      {title}
      <div className="muted">
        {format.time(start)} – {format.time(end)}
      </div>
    </div>
  );
  const columns: TableProps<Overlap>['columns'] = [
    {
      title: 'Day',
      render: (_, { start, practitionerName }) => (
        <>
          <Link to={`/calendar?view=day&date=${dateInZone(start, timeZone)}`}>
            {format.date(start)}
          </Link>
          <div className="muted">{practitionerName}</div>
        </>
      ),
    },
    { title: 'Imported', render: (_, overlap) => visit(overlap) },
    { title: 'Overlaps', render: (_, { others }) => others.map(visit) },
  ];
  return (
    <Section
      title={`Overlaps to settle (${format.number(data.total)})`}
      description="Both are in the diary. Open the day, and move or cancel one: it then leaves this list."
    >
      <Table<Overlap>
        className={styles.table}
        rowKey="id"
        size="small"
        tableLayout="fixed"
        columns={columns}
        dataSource={data.items}
        pagination={{
          ...SHORT_PAGER,
          current: page,
          pageSize: PAGE_SIZE,
          total: data.total,
          onChange: (next) => setAddress({ overlapPage: String(next) }),
        }}
      />
    </Section>
  );
}
