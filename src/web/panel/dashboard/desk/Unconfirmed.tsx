import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { listAppointments } from '../../../../shared/contract/diary.ts';
import { addDays, wallClockInstant } from '../../../../shared/time.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useClinicTime, useNow } from '../../calendar/diary/use-clinic-time.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';
import { VisitRow } from './VisitRow.tsx';

/** So that Friday's list reaches Monday. */
const DAYS_AHEAD = 3;
const SHOWN = 5;

interface Props {
  /** The first day after today that has appointments, which is listed however far off it is. */
  nextDate: string | undefined;
  open: (appointmentId: string) => void;
}

export function Unconfirmed({ nextDate = '', open }: Props): ReactNode {
  const [time, today] = [useClinicTime(), useNow().date];
  const from = addDays(today, 1);
  const to = [addDays(today, DAYS_AHEAD), nextDate].sort()[1]!;
  const request = {
    from: wallClockInstant(from, '00:00', time.zone).toString(),
    to: wallClockInstant(to, '24:00', time.zone).toString(),
    status: ['BOOKED' as const],
    pageSize: SHOWN,
  };
  const query = useApi(listAppointments, request, { keepPrevious: true });
  const total = query.data?.total ?? 0;
  const all = total > SHOWN && (
    <Link to={`/appointments/list?status=BOOKED&from=${from}&to=${to}`}>See all {total}</Link>
  );

  return (
    <Section title="Not yet confirmed" actions={all}>
      <Loaded query={query}>
        {({ items }) => (
          <Rows empty={`Nobody is left to confirm, up to ${time.day(to)}.`}>
            {items.map((visit) => (
              <VisitRow key={visit.id} visit={visit} step="CONFIRMED" showsPhone open={open} />
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}
