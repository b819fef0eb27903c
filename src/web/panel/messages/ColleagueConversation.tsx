import { LockOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import * as contract from '../../../shared/contract/messages.ts';
import { act } from '../../lib/use-action.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Composer } from './composer/Composer.tsx';
import styles from './messages.module.css';
import { Thread } from './thread/Thread.tsx';

interface Props {
  colleague: contract.Colleague | undefined;
  onLeave: () => void;
}

export function ColleagueConversation({ colleague, onLeave }: Props): ReactNode {
  if (!colleague)
    return (
      <EmptyState
        title="No such colleague"
        actions={<Button onClick={onLeave}>Back to the list</Button>}
      />
    );

  const { id, name, active } = colleague;
  return (
    <Thread
      endpoint={contract.listColleagueMessages}
      id={id}
      heading={name}
      describe={({ authorName }) => authorName!}
      empty="Nothing here goes into a client’s record."
      onLeave={onLeave}
    >
      {active ? (
        <Composer
          id={id}
          recipient={() => (
            <span className="muted">
              <LockOutlined aria-hidden /> Only you and {name} can read this.
            </span>
          )}
          send={({ text }, options) =>
            act(
              options.file ? contract.sendFileToColleague : contract.writeToColleague,
              { id, text },
              options,
            )
          }
        />
      ) : (
        <p className={styles.gone}>{name} no longer has access to the clinic’s messages.</p>
      )}
    </Thread>
  );
}
