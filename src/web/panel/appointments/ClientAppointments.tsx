import { PlusOutlined } from '@ant-design/icons';
import { Button, Flex, Segmented, Table } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Client } from '../../../shared/contract/clients.ts';
import { listAppointments, type Appointment } from '../../../shared/contract/diary.ts';
import { listWaitList } from '../../../shared/contract/wait-list.ts';
import { wallClockInstant } from '../../../shared/time.ts';
import { useApi } from '../../lib/use-api.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { BookingDialog } from '../calendar/booking/BookingDialog.tsx';
import { AppointmentCard } from '../calendar/card/AppointmentCard.tsx';
import { useNow } from '../calendar/diary/use-clinic-time.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { useMe } from '../ui/me.ts';
import { Section } from '../ui/Section.tsx';
import { useList } from '../ui/use-list.ts';
import { useAppointmentColumns } from './use-appointment-columns.tsx';
import { WaitListDrawer } from './WaitListDrawer.tsx';

const WHEN = [
  { value: 'ahead', label: 'From today' },
  { value: 'past', label: 'Earlier' },
];

/** A client's appointments, on their page. */
export function ClientAppointments({ client }: { client: Client }): ReactNode {
  const [{ appointments: when }, setAddress] = useUrlState({ appointments: 'ahead' });
  const [dialog, setDialog] = useState<'book' | 'wait'>();
  const close = (): void => setDialog(undefined);
  const waiting = useApi(listWaitList, { clientId: client.id }).data?.items ?? [];

  const actions = (
    <Flex gap={8} wrap>
      <Segmented
        aria-label="Which appointments"
        options={WHEN}
        value={when}
        onChange={(appointments) => setAddress({ appointments })}
      />
      <Button onClick={() => setDialog('wait')}>Add to wait list</Button>
      <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setDialog('book')}>
        Book
      </Button>
    </Flex>
  );
  const wishes = waiting.map(({ serviceName }) => serviceName).join(', ');
  return (
    <Section
      title="Appointments"
      description={wishes && `On the wait list for ${wishes}`}
      actions={actions}
    >
      <Visits clientId={client.id} isPast={when === 'past'} />
      {dialog === 'book' && <BookingDialog proposal={{ client }} onClose={close} />}
      {dialog === 'wait' && <WaitListDrawer client={client} onClose={close} />}
    </Section>
  );
}

function Visits({ clientId, isPast }: { clientId: string; isPast: boolean }): ReactNode {
  const today = wallClockInstant(useNow().date, '00:00', useMe().clinic.timeZone).toString();
  const range = isPast ? { to: today, descending: true } : { from: today };
  const { query, page, pageSize, setPage } = useList(listAppointments, { clientId, ...range }, 10);
  const [opened, setOpened] = useState<Appointment>();
  const columns = useAppointmentColumns(setOpened).filter(({ key }) => key !== 'client');

  return (
    <>
      <Loaded query={query}>
        {({ items, total }) =>
          total === 0 ? (
            <EmptyState title={isPast ? 'No earlier appointments' : 'Nothing booked'} />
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
