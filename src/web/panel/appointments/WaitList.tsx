import { PlusOutlined } from '@ant-design/icons';
import { Button, Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  listWaitList,
  WAIT_STATUSES,
  type WaitListEntry,
} from '../../../shared/contract/wait-list.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { BookingDialog } from '../calendar/booking/BookingDialog.tsx';
import { clientOf, type Proposal } from '../calendar/booking/proposal.ts';
import { DataList } from '../ui/DataList.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { useList } from '../ui/use-list.ts';
import { AppointmentsPage } from './AppointmentsPage.tsx';
import { PractitionerFilter, ServiceFilter } from './filters.tsx';
import { idOrNone } from './use-appointment-query.ts';
import { useWaitListColumns } from './use-wait-list-columns.tsx';
import { WaitListDrawer } from './WaitListDrawer.tsx';

const SHOWN = [
  { value: 'WAITING', label: 'Waiting' },
  { value: 'BOOKED', label: 'Booked' },
  { value: 'REMOVED', label: 'Removed' },
];

function proposalFor(entry: WaitListEntry): Proposal {
  const { id, serviceId, practitionerIds } = entry;
  return {
    client: clientOf(entry),
    serviceId,
    practitionerId: practitionerIds[0],
    waitListEntryId: id,
  };
}

export default function WaitList(): ReactNode {
  const [{ show, practitioner, service }, setFilters] = useUrlState({
    show: 'WAITING',
    practitioner: '',
    service: '',
  });
  const status = WAIT_STATUSES.find((each) => each === show);
  const list = useList(listWaitList, {
    status,
    practitionerId: idOrNone(practitioner),
    serviceId: idOrNone(service),
  });
  const [editing, setEditing] = useState<{ id?: string }>();
  const [booking, setBooking] = useState<WaitListEntry>();
  const columns = useWaitListColumns(setEditing, setBooking);

  const add = (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setEditing({})}>
      Add to wait list
    </Button>
  );
  const filters = (
    <>
      <PractitionerFilter
        value={practitioner}
        onChange={(id) => setFilters({ practitioner: id })}
      />
      <ServiceFilter value={service} onChange={(id) => setFilters({ service: id })} />
      <Segmented
        aria-label="Show"
        options={SHOWN}
        value={show}
        onChange={(value) => setFilters({ show: value })}
      />
    </>
  );
  const empty =
    status === 'WAITING' && !practitioner && !service ? (
      <EmptyState title="Nobody is waiting" actions={add}>
        Add those who want an earlier time. When an appointment is cancelled or moved, those who fit
        are offered its time.
      </EmptyState>
    ) : (
      <EmptyState title="Nobody here">No entry matches these filters.</EmptyState>
    );

  return (
    <AppointmentsPage screen="wait-list" actions={add}>
      <DataList
        list={list}
        columns={columns}
        searchLabel="Search by client"
        filters={filters}
        empty={empty}
        onOpen={setEditing}
      />
      {editing && <WaitListDrawer id={editing.id} onClose={() => setEditing(undefined)} />}
      {booking && (
        <BookingDialog proposal={proposalFor(booking)} onClose={() => setBooking(undefined)} />
      )}
    </AppointmentsPage>
  );
}
