import { Select } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import {
  EVERYONE,
  type Conversation,
  type Correspondent,
} from '../../../../shared/contract/messages.ts';
import { canReceive, nameOf } from '../correspondents.ts';
import styles from './composer.module.css';

interface Props {
  conversation: Conversation;
  to: string | undefined;
  onChange: (to: string) => void;
}

const inFull = ({ name, email }: Correspondent): string => (name ? `${name} (${email})` : email);

/** Whom the message goes to, and who will not see it. */
export function Recipient({ conversation, to, onChange }: Props): ReactNode {
  const { clientId, correspondents, replyTo } = conversation;
  const present = correspondents.filter(({ hasAccess }) => hasAccess);
  const isChosen = canReceive(conversation, to);
  const [only] = present;

  if (isChosen && !only)
    return (
      <p className={styles.caution}>
        Nobody can open this client’s portal. A message waits there, for everyone whom you{' '}
        <Link to={`/clients/${clientId}?tab=details`}>invite</Link>.
      </p>
    );
  if (only && present.length === 1 && to === only.loginId)
    return <span className="muted">To {inFull(only)}</span>;

  const others = present
    .filter(({ loginId }) => loginId !== to)
    .map(({ loginId }) => nameOf(conversation, loginId));
  return (
    <div className={styles.recipient}>
      <Select
        aria-label="To"
        prefix="To"
        virtual={false}
        placeholder="Choose who reads it"
        status={isChosen ? undefined : 'warning'}
        options={[
          ...present.map((each) => ({ value: each.loginId, label: inFull(each) })),
          { value: EVERYONE, label: 'Everyone with access, now or later' },
        ]}
        value={isChosen ? to : null}
        onChange={onChange}
      />
      {!isChosen ? (
        <span className={styles.caution}>
          The address that was last in touch has lost its access.
        </span>
      ) : (
        <span className={to === replyTo ? 'muted' : styles.caution}>
          {to === EVERYONE
            ? `${others.join(' and ')} will see it.`
            : `${others.join(' and ')} will not see it.`}
          {replyTo &&
            replyTo !== to &&
            replyTo !== EVERYONE &&
            ` The last exchange was with ${nameOf(conversation, replyTo)}.`}
        </span>
      )}
    </div>
  );
}
