import { PlusOutlined } from '@ant-design/icons';
import { Button, type TableProps } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  APPOINTMENT_SORTS,
  listAppointments,
  type Appointment,
} from '../../../shared/contract/diary.ts';
import { InvoiceSelectedButton } from '../billing/InvoiceSelectedButton.tsx';
import { BookingDialog } from '../calendar/booking/BookingDialog.tsx';
import { AppointmentCard } from '../calendar/card/AppointmentCard.tsx';
import { DataList } from '../ui/DataList.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { useFormat } from '../ui/me.ts';
import { useList } from '../ui/use-list.ts';
import styles from './appointments.module.css';
import { AppointmentsPage } from './AppointmentsPage.tsx';
import { BulkStatus } from './BulkStatus.tsx';
import { AppointmentFilters } from './filters.tsx';
import { useAppointmentColumns } from './use-appointment-columns.tsx';
import { useAppointmentQuery, type QueryState } from './use-appointment-query.ts';

export default function AppointmentList(): ReactNode {
  const format = useFormat();
  const state = useAppointmentQuery();
  const list = useList(listAppointments, state.query, 50);
  const [opened, setOpened] = useState<Appointment>();
  const [isBooking, setBooking] = useState(false);
  const [ticked, setTicked] = useState<string[]>([]);
  const columns = useAppointmentColumns(setOpened);
  // Only what is on screen is ever changed, whatever was ticked under another filter or page.
  const selected = (list.query.data?.items ?? [])
    .map(({ id }) => id)
    .filter((id) => ticked.includes(id));

  const book = (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setBooking(true)}>
      New appointment
    </Button>
  );
  const empty = (
    <EmptyState
      title={state.clear ? 'No appointments here' : 'No appointments yet'}
      actions={
        <>
          {state.clear && <Button onClick={state.clear}>Show all</Button>}
          {book}
        </>
      }
    >
      {state.clear
        ? 'There are none for these dates and filters.'
        : 'Book the first one here, or on the calendar.'}
    </EmptyState>
  );

  return (
    <AppointmentsPage screen="list" actions={book}>
      <DataList
        list={list}
        {...sortable(columns, state)}
        searchLabel="Search by client"
        filters={<AppointmentFilters {...state} />}
        empty={empty}
        onOpen={setOpened}
        rowSelection={{
          selectedRowKeys: selected,
          onChange: (keys) => setTicked(keys.map(String)),
          getCheckboxProps: ({ clientName, start }) => ({
            'aria-label': `Select ${clientName}, ${format.dateTime(start)}`,
          }),
        }}
      />
      {selected.length > 0 && (
        <div className={styles.selectionBar}>
          <BulkStatus ids={selected} onDone={setTicked} />
          <InvoiceSelectedButton appointmentIds={selected} onDone={() => setTicked([])} />
        </div>
      )}
      {opened && <AppointmentCard id={opened.id} onClose={() => setOpened(undefined)} />}
      {isBooking && <BookingDialog onClose={() => setBooking(false)} />}
    </AppointmentsPage>
  );
}

type Table = TableProps<Appointment>;

/** The server sorts; the headers only show and choose the order. */
function sortable(
  columns: NonNullable<Table['columns']>,
  { query, setFilters }: QueryState,
): Pick<Table, 'onChange'> & { columns: Table['columns'] } {
  const order = query.descending ? 'descend' : 'ascend';
  return {
    columns: columns.map((column) => ({
      ...column,
      sorter: APPOINTMENT_SORTS.some((sort) => sort === column.key),
      sortOrder: column.key === query.sort ? order : null,
      sortDirections: ['ascend', 'descend', 'ascend'],
      showSorterTooltip: false,
    })),
    onChange(_page, _filters, sorter, { action }) {
      if (action !== 'sort' || Array.isArray(sorter)) return;
      setFilters({ sort: String(sorter.columnKey), order: sorter.order ?? 'ascend' });
    },
  };
}
