import { useInfiniteQuery, type InfiniteData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Page } from '../../../shared/contract/fields.ts';
import type { OwnMessage } from '../../../shared/contract/portal-messages.ts';
import type { ApiError } from '../../../shared/errors.ts';
import { calledName } from '../../../shared/names.ts';
import { oldestFirst, THREAD_PAGE_SIZE, THREAD_PAGING, useEarlier } from '../../lib/threads.ts';
import { call } from '../api/call.ts';
import { Button } from '../ui/Button.tsx';
import { useClinic, useVisitor } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Screen } from '../ui/Screen.tsx';
import { NewReplies } from './NewReplies.tsx';
import { Thread } from './Thread.tsx';
import { Write } from './Write.tsx';

type Pages = InfiniteData<Page<OwnMessage>>;

/** Only while the page is in view. A phone drops an open connection whenever it sleeps. */
const ASK_EVERY_MS = 4000;

export default function Messages(): ReactNode {
  const { me, client } = useVisitor();
  const clinic = useClinic();
  const request = { clientId: client.id, pageSize: THREAD_PAGE_SIZE };
  const query = useInfiniteQuery<Page<OwnMessage>, ApiError, Pages, unknown[], number>({
    ...THREAD_PAGING,
    queryKey: ['GET portal/messages', request],
    queryFn: ({ pageParam: page }) => call('GET portal/messages', { ...request, page }),
    refetchInterval: ASK_EVERY_MS,
  });
  const earlier = useEarlier(query);

  return (
    <Screen
      title="Messages"
      heading={me.clients.length > 1 ? `Messages for ${calledName(client)}` : 'Messages'}
    >
      <p className="muted">
        What you write goes to the team at {clinic.name}, reception included. Nobody who signs in
        with another address sees it.
      </p>
      {query.hasNextPage && (
        <Button busy={earlier.isComing} onClick={earlier.show}>
          Show earlier messages
        </Button>
      )}
      <Loaded query={query}>{({ pages }) => <Thread messages={oldestFirst(pages)} />}</Loaded>
      <NewReplies exceptFor={client.id} />
      <Write />
    </Screen>
  );
}
