import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { readCalendarHours } from '../../../../shared/contract/calendar.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { addDays } from '../../../../shared/time.ts';
import { useApi } from '../../../lib/use-api.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { useMe } from '../../ui/me.ts';
import { useNow } from '../diary/use-clinic-time.ts';
import type { Resources } from '../diary/use-resources.ts';
import type { Prefer } from '../use-preferences.ts';
import type { ViewProps } from './view-props.ts';

export function NobodyShown(props: { resources: Resources; prefer: Prefer }): ReactNode {
  if (!props.resources.practitioners.some(({ active }) => active)) {
    return (
      <EmptyState title="No practitioners yet">
        The calendar has a column for each practitioner. Ask your manager to invite or approve one,
        under Team Management.
      </EmptyState>
    );
  }
  const showAll = <Button onClick={() => props.prefer({ hiddenIds: [] })}>Show everyone</Button>;
  return <EmptyState title="No practitioner is chosen" actions={showAll} />;
}

function Step({ text, label, to }: { text: string; label?: string; to?: string }): ReactNode {
  const navigate = useNavigate();
  const action = to && (
    <Button size="small" onClick={() => void navigate(to)}>
      {label}
    </Button>
  );
  return <Alert banner type="info" className="no-print" title={text} action={action} />;
}

/** What a new clinic still has to set up, and why a day is shaded. */
export function FirstSteps({ resources, diary, dates, isLoading }: ViewProps): ReactNode {
  const [today, { role }] = [useNow().date, useMe()];
  // A day without hours may be just a Sunday, so look further before saying there are none.
  const isIdle = !isLoading && diary.working.length === 0;
  const weeksAhead = { from: today, to: addDays(today, LIMITS.calendarDays - 1) };
  const hasNoHours =
    useApi(readCalendarHours, isIdle ? weeksAhead : null).data?.working.length === 0;
  const closed = dates.length === 1 ? diary.closedDays[0] : undefined;

  return (
    <>
      {resources.services.length === 0 && (
        <Step
          text="Add your first service, such as a 30-minute treatment. Then click a time to book it."
          label="Add a service"
          to="/appointments/services"
        />
      )}
      {hasNoHours && (
        <Step
          text="Nobody has working hours yet, so no free slots are offered. Practitioners set their own, or the manager does."
          label="Set my hours"
          to={role === 'PRACTITIONER' ? '/account' : undefined}
        />
      )}
      {closed && <Step text={`The clinic is closed: ${closed.name}`} />}
    </>
  );
}
