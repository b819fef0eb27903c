import { Fragment, useEffect, useRef, type ReactNode } from 'react';
import type { Message } from '../../../../shared/contract/messages.ts';
import { dayAbove, useFirstNew } from '../../../lib/threads.ts';
import { useFormat, useMe } from '../../ui/me.ts';
import { Bubble } from './Bubble.tsx';
import styles from './thread.module.css';

export interface BubbleOptions {
  /** The line above a message: who wrote it. */
  describe: (message: Message) => string;
  /** A conversation with a client, in which the whole team is on one side. */
  isShared?: boolean;
}

interface Props extends BubbleOptions {
  messages: Message[];
  /** Above the oldest. */
  children: ReactNode;
}

export function Bubbles({ messages, describe, isShared, children }: Props): ReactNode {
  const { membershipId } = useMe();
  const format = useFormat();
  const firstNewId = useFirstNew(messages);

  // The styles keep it at the latest message. Sending one returns there from further up.
  const scroller = useRef<HTMLDivElement>(null);
  const last = messages.at(-1);
  const justSentId = last?.authorId === membershipId && last.id;
  useEffect(() => {
    if (justSentId) scroller.current?.scrollTo({ top: 0 });
  }, [justSentId]);

  return (
    <div ref={scroller} className={styles.scroller} role="log" aria-label="Messages" tabIndex={0}>
      <div className={styles.bubbles}>
        {children}
        {messages.map((message, index) => {
          const day = dayAbove(messages, index, format);
          const isOurs = isShared ? message.authorId !== null : message.authorId === membershipId;
          return (
            <Fragment key={message.id}>
              {day && <h3 className={styles.day}>{day}</h3>}
              {message.id === firstNewId && <div className={styles.firstNew}>New</div>}
              <Bubble
                {...{ message, isOurs }}
                from={describe(message)}
                canWithdraw={isOurs && isShared}
              />
            </Fragment>
          );
        })}
      </div>
    </div>
  );
}
