import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { Preview } from '../../../../shared/contract/messages.ts';
import { useFormat, useMe } from '../../ui/me.ts';
import { StatusTag } from '../../ui/StatusTag.tsx';
import { useToday } from '../../ui/use-today.ts';
import { useHasDraft } from '../composer/use-draft.ts';
import styles from './inbox.module.css';
import { UnreadCount } from './UnreadCount.tsx';

interface Props {
  kind: 'client' | 'colleague';
  id: string;
  name: string;
  preview: Preview | null;
  /** In place of a preview. */
  otherwise?: string;
  unreadCount: number;
  isOpen: boolean;
  /** Its tags. */
  children: ReactNode;
}

export function Entry(props: Props): ReactNode {
  const { kind, id, name, preview, unreadCount } = props;
  const { membershipId } = useMe();
  const format = useFormat();
  const today = useToday();
  const hasDraft = useHasDraft(id);
  const [current] = useSearchParams();
  const query = new URLSearchParams({ ...Object.fromEntries(current), [kind]: id });
  const when = (sentAt: string): string =>
    format.date(sentAt) === format.date(today) ? format.time(sentAt) : format.date(sentAt);

  return (
    <li>
      <Link
        to={`?${query.toString()}`}
        className={styles.entry}
        data-unread={unreadCount > 0}
        aria-current={props.isOpen}
      >
        <span className={styles.name}>{name}</span>
        <span className={styles.when}>{preview && when(preview.sentAt)}</span>
        <span className={styles.words}>
          {preview?.authorId === membershipId && 'You: '}
          {preview?.words ?? props.otherwise}
        </span>
        <span className={styles.when}>
          <UnreadCount count={unreadCount} />
        </span>
        <span className={styles.tags}>
          {props.children}
          {hasDraft && <StatusTag tone="primary">Draft</StatusTag>}
        </span>
      </Link>
    </li>
  );
}
