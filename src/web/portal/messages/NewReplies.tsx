import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { calledName } from '../../../shared/names.ts';
import { counted } from '../../../shared/words.ts';
import { Button } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { useVisitor } from '../ui/context.ts';
import { useUnreadReplies } from './use-unread-replies.ts';

/** Leads to what is unread, whichever of the login's clients it is about. */
export function NewReplies({ exceptFor }: { exceptFor?: string }): ReactNode {
  const { me, show } = useVisitor();
  const [path, navigate] = useLocation();
  const waiting = useUnreadReplies().filter(({ client }) => client.id !== exceptFor);
  if (waiting.length === 0) return null;

  function open(clientId: string): void {
    show(clientId);
    navigate('/messages', { replace: path === '/messages' });
  }
  return (
    <Card title="The clinic has written">
      {waiting.map(({ client, count }) => (
        <Button key={client.id} onClick={() => open(client.id)}>
          Read {counted(count, 'new message')}
          {me.clients.length > 1 && ` for ${calledName(client)}`}
        </Button>
      ))}
    </Card>
  );
}
