import type { ReactNode } from 'react';
import { datesFrom, dayAfter } from '../../../shared/adherence/days.ts';
import { sessionsDue } from '../../../shared/adherence/due.ts';
import type { PortalProgramme } from '../../../shared/contract/portal-programmes.ts';
import { counted } from '../../../shared/words.ts';
import { LinkButton } from '../ui/Button.tsx';
import { useFormat } from '../ui/context.ts';
import { Notice } from '../ui/Notice.tsx';
import { useDay } from './use-day.ts';

const DAY = { weekday: 'long', day: 'numeric', month: 'long' } as const;

/** What a programme asks today, with the button that starts it. */
export function DayStatus({ programme }: { programme: PortalProgramme }): ReactNode {
  const format = useFormat();
  const { today, next, underWay, sessionsDone, ...day } = useDay(programme);
  const { id, startsOn, endsOn } = programme;
  if (!day.isKnown) return null;

  const start = (words: string): ReactNode => (
    <LinkButton look="primary" to={`/exercises/${id}/session`}>
      {words}
    </LinkButton>
  );
  if (underWay) return start('Continue your session');
  if (next) {
    return (
      <>
        <p className="muted">
          {counted(next.length, 'exercise')}
          {day.sessionsDue > 1 ? ` · session ${sessionsDone + 1} of ${day.sessionsDue}` : ''} today
          {day.wasSkipped && '. You skipped a session, and can still do it.'}
        </p>
        {start('Start exercises')}
      </>
    );
  }

  if (startsOn && today < startsOn) return <p>Starts on {format.date(startsOn, DAY)}.</p>;
  if (endsOn && today > endsOn) return <p>Ended on {format.date(endsOn, DAY)}.</p>;
  const tomorrow = dayAfter(today);
  const nextDay = datesFrom(tomorrow, dayAfter(today, 7)).find(
    (date) => sessionsDue(programme, date).length > 0,
  );
  return (
    <Notice tone={sessionsDone > 0 ? 'success' : 'info'}>
      <strong>{sessionsDone > 0 ? 'Done for today.' : 'Today is a rest day.'}</strong>{' '}
      {nextDay &&
        `Your next session is ${nextDay === tomorrow ? 'tomorrow' : `on ${format.date(nextDay, DAY)}`}.`}
    </Notice>
  );
}
