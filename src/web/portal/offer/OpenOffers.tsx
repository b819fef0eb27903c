import type { ReactNode } from 'react';
import { useData } from '../api/hooks.ts';
import { Ticket } from '../appointments/Ticket.tsx';
import { LinkButton } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { useVisitor } from '../ui/context.ts';

export function OpenOffers(): ReactNode {
  const { data } = useData('GET portal/offers', { clientId: useVisitor().client.id });
  return data?.items.map(({ token, status, ...offer }) => (
    <Card key={token} title="A time has come free">
      <Ticket {...offer} />
      <LinkButton look="primary" to={`/offer#${token}`}>
        See this time
      </LinkButton>
    </Card>
  ));
}
