import { Fragment, useEffect, useRef, type ReactNode } from 'react';
import type { OwnMessage } from '../../../shared/contract/portal-messages.ts';
import { dayAbove, useFirstNew, useOnceSeen } from '../../lib/threads.ts';
import { useChange } from '../api/hooks.ts';
import { useFormat } from '../ui/context.ts';
import { Bubble } from './Bubble.tsx';
import styles from './messages.module.css';

export function Thread({ messages }: { messages: OwnMessage[] }): ReactNode {
  const format = useFormat();
  const firstNewId = useFirstNew(messages);
  const lastId = messages.at(-1)?.id;
  const markRead = useChange('POST portal/messages/:id/read');
  const hasUnread = messages.some(({ unread }) => unread);
  useOnceSeen(hasUnread ? lastId : undefined, (id) => markRead.mutate({ id }));

  // The latest comes into view, but not while someone is reading further up.
  const list = useRef<HTMLDivElement>(null);
  const hasArrived = useRef(false);
  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      const last = list.current?.lastElementChild;
      if (!last) return;
      if (!hasArrived.current || last.getBoundingClientRect().top < innerHeight)
        last.scrollIntoView({ block: 'nearest' });
      hasArrived.current = true;
    });
    return () => cancelAnimationFrame(frame);
  }, [lastId]);

  return (
    <div ref={list} role="log" aria-label="Conversation" className={styles.thread}>
      {messages.length === 0 && (
        <p className={styles.empty}>
          No messages yet. Ask about an exercise, an appointment or anything else.
        </p>
      )}
      {messages.map((message, index) => {
        const day = dayAbove(messages, index, format);
        return (
          <Fragment key={message.id}>
            {day && <h2 className={styles.day}>{day}</h2>}
            {message.id === firstNewId && <p className={styles.firstNew}>New</p>}
            <Bubble message={message} />
          </Fragment>
        );
      })}
    </div>
  );
}
