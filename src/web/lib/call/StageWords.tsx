import type { ReactNode } from 'react';
import { minutesAndSeconds } from '../../../shared/words.ts';
import type { SessionState } from './call-session.ts';
import styles from './call.module.css';

interface Props extends SessionState {
  otherName: string;
  secondsUntilStart: number;
  whenStuck: ReactNode;
}

/** What stands where the other's picture would be. */
export function StageWords(props: Props): ReactNode {
  const { phase, hasMet, secondsUntilStart } = props;
  const [title, detail] = wordsFor(props);
  return (
    <div className={styles.words} data-veil={phase === 'interrupted'}>
      <div role="status">
        <strong>{title}</strong>
        {detail}
      </div>
      {phase === 'waiting' && !hasMet && secondsUntilStart > 0 && (
        <div role="timer">
          The appointment starts in <b>{minutesAndSeconds(secondsUntilStart)}</b>
        </div>
      )}
    </div>
  );
}

function wordsFor({ phase, other, hasMet, isStuck, otherName, whenStuck }: Props): ReactNode[] {
  if (isStuck) return ['No connection could be made. Still trying…', whenStuck];
  switch (phase) {
    case 'dialling':
      return ['Connecting…', 'If this lasts, check your internet connection.'];
    case 'waiting':
      return hasMet
        ? [`${otherName} has left the call`, 'If they come back, it carries on by itself.']
        : [`Waiting for ${otherName}`, 'The call begins by itself when they join.'];
    case 'connecting':
      return [`Connecting to ${otherName}…`];
    case 'interrupted':
      return ['The connection dropped. Reconnecting…'];
    case 'connected':
      return other?.picture === null ? [`${otherName}’s camera is off`] : [];
  }
}
