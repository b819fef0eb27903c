import { Suspense, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Session } from '../../../../shared/contract/calendar.ts';
import { readDay, type Day } from '../../../../shared/contract/dashboard.ts';
import { counted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { soleAttendee } from '../../calendar/diary/entries.ts';
import { useClinicTime, useInstant } from '../../calendar/diary/use-clinic-time.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Section } from '../../ui/Section.tsx';
import { AppointmentCard, ClassCard } from '../dialogs.ts';
import { KEPT_CURRENT } from '../kept-current.ts';
import { ShortList, ShowMore } from '../ShortList.tsx';
import { Countdown } from './Countdown.tsx';
import { isOver } from './is-over.ts';
import { SessionRow } from './SessionRow.tsx';
import styles from './today.module.css';

export function Today(): ReactNode {
  const query = useApi(readDay, {}, KEPT_CURRENT);
  const [opened, open] = useState<Session>();
  const close = (): void => open(undefined);
  const attendee = opened && soleAttendee(opened);
  return (
    <Section title="Today" actions={<Link to="/calendar">Open the diary</Link>}>
      <Loaded query={query}>{(day) => <DayList day={day} open={open} />}</Loaded>
      <Suspense>
        {attendee && <AppointmentCard id={attendee.id} onClose={close} />}
        {opened && !attendee && <ClassCard id={opened.id} onClose={close} />}
      </Suspense>
    </Section>
  );
}

function DayList({ day, open }: { day: Day; open: (session: Session) => void }): ReactNode {
  const [now, time] = [useInstant(), useClinicTime()];
  const [showsEarlier, setShowsEarlier] = useState(false);
  const left = day.sessions.filter((session) => !isOver(session, now));
  const earlier = day.sessions.length - left.length;
  const row = (session: Session): ReactNode => (
    <SessionRow key={session.id} session={session} onOpen={() => open(session)} />
  );

  return (
    <>
      <Countdown day={day} left={left} />
      {earlier > 0 && (
        <div className={styles.earlier}>
          <ShowMore onClick={() => setShowsEarlier(!showsEarlier)}>
            {showsEarlier ? 'Hide' : 'Show'} {counted(earlier, 'earlier appointment')}
          </ShowMore>
        </div>
      )}
      <ShortList most={14} empty="">
        {(showsEarlier ? day.sessions : left).map(row)}
      </ShortList>
      {left.length === 0 && day.next && (
        <>
          <h3 className={styles.nextDay}>{time.fullDay(day.next.date)}</h3>
          <ShortList most={8} empty="">
            {day.next.sessions.map(row)}
          </ShortList>
        </>
      )}
    </>
  );
}
