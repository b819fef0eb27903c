import { useQuery } from '@tanstack/react-query';
import { call } from '../api/call.ts';
import { useVisitor, type PortalClient } from '../ui/context.ts';

const UNREAD = 'GET portal/messages/unread';
const ASK_EVERY_MS = 30_000;

/** Those of the login's clients about whom the clinic has written. */
export function useUnreadReplies(): { client: PortalClient; count: number }[] {
  const { me } = useVisitor();
  const { data } = useQuery({
    queryKey: [UNREAD],
    queryFn: () => call(UNREAD, {}),
    refetchInterval: ASK_EVERY_MS,
  });
  return me.clients.flatMap((client) => {
    const unread = data?.items.find(({ clientId }) => clientId === client.id);
    return unread ? { client, count: unread.count } : [];
  });
}
