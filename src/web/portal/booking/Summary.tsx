import { useState, type ReactNode } from 'react';
import { Ticket } from '../appointments/Ticket.tsx';
import { Card } from '../ui/Card.tsx';
import { useFormat } from '../ui/context.ts';
import type { Visit } from './ChooseVisit.tsx';

interface Props {
  visit: Visit;
  start: string;
  practitionerName?: string;
  heldUntil?: string;
}

/** What is about to be booked, and on what terms. */
export function Summary({ visit, heldUntil, ...chosen }: Props): ReactNode {
  const format = useFormat();
  const { service, cutOffMinutes } = visit;
  const [now] = useState(Date.now);
  const cutOff = new Date(Date.parse(chosen.start) - cutOffMinutes * 60_000);
  return (
    <Card>
      <Ticket {...chosen} serviceName={service.name} mode={service.mode} />
      <p className="muted">
        {heldUntil && `Kept for you until ${format.time(heldUntil)}. `}
        {cutOff.getTime() > now
          ? `You can cancel until ${format.dateTime(cutOff.toISOString())}.`
          : 'This is soon, so cancelling it would count as late.'}
      </p>
    </Card>
  );
}
