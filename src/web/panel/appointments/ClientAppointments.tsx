import { PlusOutlined } from '@ant-design/icons';
import { Button, Flex, Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Client } from '../../../shared/contract/clients.ts';
import { listWaitList } from '../../../shared/contract/wait-list.ts';
import { wallClockInstant } from '../../../shared/time.ts';
import { useApi } from '../../lib/use-api.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { BookingDialog } from '../calendar/booking/BookingDialog.tsx';
import { useNow } from '../calendar/diary/use-clinic-time.ts';
import { useMe } from '../ui/me.ts';
import { Section } from '../ui/Section.tsx';
import { Visits } from './Visits.tsx';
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

  const isPast = when === 'past';
  const today = wallClockInstant(useNow().date, '00:00', useMe().clinic.timeZone).toString();
  const range = isPast ? { to: today, descending: true } : { from: today };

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
      <Visits
        filters={{ clientId: client.id, ...range }}
        empty={isPast ? 'No earlier appointments' : 'Nothing booked'}
      />
      {dialog === 'book' && <BookingDialog proposal={{ client }} onClose={close} />}
      {dialog === 'wait' && <WaitListDrawer client={client} onClose={close} />}
    </Section>
  );
}
