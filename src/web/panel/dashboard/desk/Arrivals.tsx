import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Day } from '../../../../shared/contract/dashboard.ts';
import { counted } from '../../../../shared/words.ts';
import { useInstant } from '../../calendar/diary/use-clinic-time.ts';
import { Loaded, type Loading } from '../../ui/Loaded.tsx';
import { Section } from '../../ui/Section.tsx';
import { StatusTag } from '../../ui/StatusTag.tsx';
import styles from '../dashboard.module.css';
import { ShortList } from '../ShortList.tsx';
import { lengthInWords } from '../time-words.ts';
import { VisitRow } from './VisitRow.tsx';
import { hasEnded, isExpected, minutesLate, visitsIn, type Visit } from './visits.ts';

interface Props {
  query: Loading<Day>;
  open: (appointmentId: string) => void;
}

export function Arrivals({ query, open }: Props): ReactNode {
  const now = useInstant();

  function row(visit: Visit): ReactNode {
    const late = minutesLate(visit, now);
    const step = isExpected(visit) ? 'ARRIVED' : undefined;
    return (
      <VisitRow key={visit.id} visit={visit} step={step} showsPhone={late > 0} open={open}>
        {!step && <StatusTag tone="success">Arrived</StatusTag>}
        {late > 0 && <StatusTag tone="warning">{lengthInWords(late)} late</StatusTag>}
      </VisitRow>
    );
  }

  function list({ sessions, closedFor, next }: Day): ReactNode {
    const unsettled = visitsIn(sessions).filter(
      (one) => isExpected(one) || one.status === 'ARRIVED',
    );
    const current = unsettled.filter((visit) => !hasEnded(visit, now));
    const unmarked = unsettled.filter((visit) => isExpected(visit) && hasEnded(visit, now)).length;
    const idle = closedFor ? `The clinic is closed: ${closedFor}.` : 'Nobody is booked today.';
    const later = visitsIn(next?.sessions ?? []);
    return (
      <>
        {current.length === 0 && (
          <div className={styles.quiet}>
            {sessions.length > 0 ? 'Nobody else is due today.' : idle}
          </div>
        )}
        <ShortList most={current.length > 0 ? 8 : 3} empty="">
          {current.length > 0
            ? current.map(row)
            : later.map((visit) => <VisitRow key={visit.id} visit={visit} open={open} />)}
        </ShortList>
        {unmarked > 0 && (
          <Link to="/appointments/list" className={styles.footLink}>
            {counted(unmarked, 'earlier appointment')} not marked as arrived or missed
          </Link>
        )}
      </>
    );
  }

  return (
    <Section title="Arrivals" actions={<Link to="/calendar">Open the diary</Link>}>
      <Loaded query={query}>{list}</Loaded>
    </Section>
  );
}
