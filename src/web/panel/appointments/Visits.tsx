import { Table } from 'antd';
import { useState, type ReactNode } from 'react';
import { listAppointments, type Appointment } from '../../../shared/contract/diary.ts';
import { AppointmentCard } from '../calendar/card/AppointmentCard.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { useList } from '../ui/use-list.ts';
import { useAppointmentColumns } from './use-appointment-columns.tsx';
import type { AppointmentQuery } from './use-appointment-query.ts';

/** Some of one client's appointments. */
export function Visits({
  filters,
  empty,
}: {
  filters: AppointmentQuery;
  empty: string;
}): ReactNode {
  const { query, page, pageSize, setPage } = useList(listAppointments, filters, 10);
  const [opened, setOpened] = useState<Appointment>();
  const columns = useAppointmentColumns(setOpened).filter(({ key }) => key !== 'client');

  return (
    <>
      <Loaded query={query}>
        {({ items, total }) =>
          total === 0 ? (
            <EmptyState title={empty} />
          ) : (
            <Table
              rowKey="id"
              size="small"
              columns={columns}
              dataSource={items}
              pagination={{
                current: page,
                pageSize,
                total,
                onChange: setPage,
                hideOnSinglePage: true,
                showSizeChanger: false,
                showLessItems: true,
              }}
            />
          )
        }
      </Loaded>
      {opened && <AppointmentCard id={opened.id} onClose={() => setOpened(undefined)} />}
    </>
  );
}
