import type { ReactNode } from 'react';
import { useData } from '../api/hooks.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { useVisitor } from '../ui/context.ts';
import { CallButton } from './CallButton.tsx';
import { ConfirmButton } from './ConfirmButton.tsx';
import { Ticket } from './Ticket.tsx';

/** Offline it is left out, so that the exercises come first. */
export function NextAppointment(): ReactNode {
  const clientId = useVisitor().client.id;
  const { data } = useData('GET portal/appointments', { clientId, when: 'upcoming' });
  if (!data) return null;
  const next = data.items.find(({ status }) => ['BOOKED', 'CONFIRMED', 'ARRIVED'].includes(status));
  return (
    <Card title="Next appointment">
      {next ? (
        <>
          <Ticket {...next} />
          <CallButton {...next} />
          <ConfirmButton {...next} />
          <LinkButton to={`/appointments/${next.id}`}>Details and changes</LinkButton>
        </>
      ) : (
        <>
          <p className="muted">Nothing is booked.</p>
          <LinkButton to="/appointments">Arrange a visit</LinkButton>
        </>
      )}
    </Card>
  );
}
