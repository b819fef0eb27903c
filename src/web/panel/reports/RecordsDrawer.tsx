import { Drawer, Table } from 'antd';
import { Suspense, useState, type ReactNode } from 'react';
import {
  exportReport,
  listReportRecords,
  type Cell,
  type Report,
  type ReportQuery,
} from '../../../shared/contract/reports.ts';
import { dotted } from '../../../shared/words.ts';
import { lazyPart } from '../../lib/release.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { ExportMenu } from '../ui/ExportMenu.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { useFormat } from '../ui/me.ts';
import { useList } from '../ui/use-list.ts';
import { useReturnFocus } from '../ui/use-return-focus.ts';
import { RecordCell } from './RecordCell.tsx';
import styles from './reports.module.css';
import { useTimes } from './use-times.ts';
import { ALL, useDrill } from './view.ts';
import { readingInWords } from './words.ts';

const AppointmentCard = lazyPart(async () => ({
  default: (await import('../calendar/card/AppointmentCard.tsx')).AppointmentCard,
}));

interface Props {
  report: Report;
  query: ReportQuery;
}

/** The records behind the group and figure that the address names, if it names any. */
export function RecordsDrawer(props: Props): ReactNode {
  return useDrill().group ? <Records {...props} /> : null;
}

function Records({ report, query }: Props): ReactNode {
  useReturnFocus();
  const [format, drill, times] = [useFormat(), useDrill(), useTimes(report)];
  const [appointmentId, setAppointmentId] = useState<string>();
  const figure = report.figures.find(({ name }) => name === drill.figure);
  const group = report.groups.find(({ key }) => key === drill.group);
  const reading = figure && (drill.group === ALL ? report.totals : group?.figures)?.[figure.name];
  const request = {
    ...query,
    group: drill.group === ALL ? undefined : drill.group,
    figure: figure?.name,
  };
  const list = useList(listReportRecords, request);

  return (
    <Drawer
      open
      size={1040}
      title={dotted(figure?.label ?? report.title, group?.label ?? times.now)}
      extra={<ExportMenu endpoint={exportReport} request={{ ...request, records: true }} />}
      onClose={drill.close}
    >
      {figure && reading && (
        <p className={styles.explained}>
          <b>{readingInWords(figure, reading, format)}</b> {figure.definition}
        </p>
      )}
      <Loaded query={list.query}>
        {({ columns, items, total }) =>
          total === 0 ? (
            <EmptyState title="No records" />
          ) : (
            <Table<{ key: number; cells: Cell[] }>
              size="small"
              className={styles.records}
              scroll={{ x: 'max-content' }}
              dataSource={items.map(({ cells }, key) => ({ key, cells }))}
              columns={columns.map(({ label, kind }, index) => ({
                title: label,
                align: ['text', 'date', 'time'].includes(kind) ? 'start' : 'end',
                hidden: items.every(({ cells }) => cells[index]!.value === null),
                render: (_, { cells }) => (
                  <RecordCell kind={kind} cell={cells[index]!} onAppointment={setAppointmentId} />
                ),
              }))}
              pagination={{
                current: list.page,
                pageSize: list.pageSize,
                total,
                onChange: list.setPage,
                showSizeChanger: false,
                showLessItems: true,
                showTotal: () => `${format.number(total)} in all`,
              }}
            />
          )
        }
      </Loaded>
      <Suspense>
        {appointmentId && (
          <AppointmentCard id={appointmentId} onClose={() => setAppointmentId(undefined)} />
        )}
      </Suspense>
    </Drawer>
  );
}
