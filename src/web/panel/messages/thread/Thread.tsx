import { ArrowLeftOutlined, MailOutlined, SearchOutlined } from '@ant-design/icons';
import { Button, Tooltip } from 'antd';
import { useState, type ReactNode } from 'react';
import { markRead, markUnread } from '../../../../shared/contract/messages.ts';
import { oldestFirst, useEarlier, useOnceSeen } from '../../../lib/threads.ts';
import { useAction } from '../../../lib/use-action.ts';
import { useDebounced } from '../../../lib/use-debounced.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { useMe } from '../../ui/me.ts';
import { SearchBox } from '../inbox/SearchBox.tsx';
import { Bubbles, type BubbleOptions } from './Bubbles.tsx';
import styles from './thread.module.css';
import { useThread, type ThreadEndpoint } from './use-thread.ts';

interface Props extends BubbleOptions {
  endpoint: ThreadEndpoint;
  id: string;
  heading: ReactNode;
  actions?: ReactNode;
  /** What to know before writing the first message. */
  empty: string;
  onLeave?: () => void;
  /** Where the next message is written. */
  children: ReactNode;
}

export function Thread({ endpoint, id, onLeave, ...props }: Props): ReactNode {
  const { membershipId } = useMe();
  const [typed, setTyped] = useState<string>();
  const search = useDebounced(typed?.trim()) || undefined;
  const query = useThread(endpoint, { id, search });
  const earlier = useEarlier(query);
  const messages = oldestFirst(query.data?.pages ?? []);
  const unreadCount = query.data?.pages[0]?.unreadCount ?? 0;

  const read = useAction(markRead, { quiet: true });
  const unread = useAction(markUnread);
  const isToRead = unreadCount > 0 && !search && !query.isPlaceholderData && unread.isIdle;
  useOnceSeen(isToRead ? messages.at(-1)?.id : undefined, (last) => read.mutate({ id: last }));
  const received = messages.findLast(({ authorId }) => authorId !== membershipId);

  return (
    <section className={styles.thread} aria-label="Conversation">
      <header className={styles.header}>
        {onLeave && (
          <Button
            type="text"
            className={styles.back}
            aria-label="Back to the list"
            icon={<ArrowLeftOutlined />}
            onClick={onLeave}
          />
        )}
        <h2>{props.heading}</h2>
        <IconButton
          label={typed === undefined ? 'Search this conversation' : 'Stop searching'}
          icon={<SearchOutlined />}
          onClick={() => setTyped(typed === undefined ? '' : undefined)}
        />
        {received && onLeave && (
          <IconButton
            label="Mark as unread"
            icon={<MailOutlined />}
            onClick={() => unread.mutate({ id: received.id }, { onSuccess: onLeave })}
          />
        )}
        <div className={styles.actions}>{props.actions}</div>
        {typed !== undefined && (
          <SearchBox label="Words to find" autoFocus value={typed} onChange={setTyped} />
        )}
      </header>
      <Bubbles {...props} messages={messages}>
        <Loaded query={query}>
          {() =>
            messages.length === 0 && (
              <EmptyState title={search ? 'Nothing matches' : 'No messages yet'}>
                {!search && props.empty}
              </EmptyState>
            )
          }
        </Loaded>
        {query.hasNextPage && (
          <Button loading={earlier.isComing} onClick={earlier.show}>
            Show earlier messages
          </Button>
        )}
      </Bubbles>
      {props.children}
    </section>
  );
}

function IconButton(props: { label: string; icon: ReactNode; onClick: () => void }): ReactNode {
  const { label, ...button } = props;
  return (
    <Tooltip title={label} destroyOnHidden>
      <Button type="text" aria-label={label} {...button} />
    </Tooltip>
  );
}
