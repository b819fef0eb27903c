import type { ReactNode } from 'react';
import type { OwnWaitList } from '../../../shared/contract/portal-appointments.ts';
import type { Format } from '../../../shared/format.ts';
import { dotted } from '../../../shared/words.ts';
import { useChange, useData } from '../api/hooks.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { useFormat, useVisitor } from '../ui/context.ts';
import { Problem } from '../ui/Notice.tsx';
import styles from './appointments.module.css';
import { weekdayName } from './weekdays.ts';

export function WaitList(): ReactNode {
  const format = useFormat();
  const { data } = useData('GET portal/wait-list', { clientId: useVisitor().client.id });
  const leave = useChange('DELETE portal/wait-list/:id');
  if (!data || data.items.length + data.services.length === 0) return null;
  const isWaiting = data.items.length > 0;
  return (
    <Card title={isWaiting ? 'You are on the wait list' : 'Wait list'}>
      <p className="muted">The clinic can offer you a time that comes free.</p>
      {data.items.map((entry) => (
        <div key={entry.id} className={styles.wait}>
          <div>
            <strong>{entry.serviceName}</strong>
            <p>{wishesInWords(format, entry)}</p>
          </div>
          <Button
            aria-label={`Leave the wait list for ${entry.serviceName}`}
            busy={leave.isPending}
            onClick={() => leave.mutate({ id: entry.id })}
          >
            Leave
          </Button>
        </div>
      ))}
      <Problem error={leave.error} />
      {data.services.length > 0 && (
        <LinkButton to="/appointments/wait-list">
          {isWaiting ? 'Wait for something else too' : 'Join the wait list'}
        </LinkButton>
      )}
    </Card>
  );
}

function wishesInWords(format: Format, entry: OwnWaitList['items'][number]): string {
  const { weekdays, earliestTime, latestTime, until } = entry;
  return dotted(
    weekdays.map((weekday) => weekdayName(format, weekday)).join(', ') || 'Any day',
    earliestTime && `from ${format.timeOfDay(earliestTime)}`,
    latestTime && `before ${format.timeOfDay(latestTime)}`,
    until && `until ${format.date(until)}`,
  );
}
