import type { ReactNode } from 'react';
import type { Day } from '../../../../shared/contract/dashboard.ts';
import { useClinicTime } from '../../calendar/diary/use-clinic-time.ts';
import { Loaded, type Loading } from '../../ui/Loaded.tsx';
import { Section } from '../../ui/Section.tsx';
import { ShortList } from '../ShortList.tsx';
import { VisitRow } from './VisitRow.tsx';
import { visitsIn } from './visits.ts';

interface Props {
  query: Loading<Day>;
  open: (appointmentId: string) => void;
}

/** Of the next day that has appointments, so that Friday's list is Monday's. */
export function Unconfirmed({ query, open }: Props): ReactNode {
  const time = useClinicTime();
  const date = query.data?.next?.date;
  return (
    <Section title="Not yet confirmed" actions={date && <span className="muted">{time.day(date)}</span>}>
      <Loaded query={query}>
        {({ next }) => (
          <ShortList most={6} empty={next ? 'Everyone has confirmed.' : 'Nothing is booked after today.'}>
            {visitsIn(next?.sessions ?? [])
              .filter(({ status }) => status === 'BOOKED')
              .map((visit) => (
                <VisitRow key={visit.id} visit={visit} step="CONFIRMED" showsPhone open={open} />
              ))}
          </ShortList>
        )}
      </Loaded>
    </Section>
  );
}
