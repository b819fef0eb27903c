import type { ReactNode } from 'react';
import { calledName } from '../../../../shared/names.ts';
import { counted } from '../../../../shared/words.ts';
import { useKept } from '../../offline/kept.ts';
import type { WaitingLog } from '../../offline/outbox.ts';
import { WaitingLogs } from '../../offline/WaitingLogs.tsx';
import { LinkButton } from '../../ui/Button.tsx';
import { useVisitor } from '../../ui/context.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Emergencies } from './Emergencies.tsx';
import styles from './player.module.css';
import { setsDone, type Run } from './run.ts';

export function Finished({ run, isPainHigh }: { run: Run; isPainHigh: boolean }): ReactNode {
  const name = calledName(useVisitor().client);
  const hasArrived = !useKept<WaitingLog>('log').some(({ log }) => log.id === run.id);
  const sets = run.attempts.map(setsDone).filter(Boolean);
  const total = sets.reduce((sum, count) => sum + count, 0);
  return (
    <div className={styles.finished}>
      <svg viewBox="0 0 100 100" aria-hidden>
        <circle cx="50" cy="50" r="50" />
        <path d="M30 52l14 14 27-30" pathLength="1" />
      </svg>
      <Screen
        title="Session finished"
        heading={`${total > 0 && !isPainHigh ? 'Well done' : 'Thank you'}, ${name}`}
      >
        <p>
          {total > 0
            ? `You did ${counted(sets.length, 'exercise')}, ${counted(total, 'set')} in all.`
            : 'Knowing why you skipped helps your practitioner to adjust the programme.'}
        </p>
        {isPainHigh && <Emergencies isPainHigh />}
        {hasArrived && <Notice tone="success">Sent to the clinic.</Notice>}
        <WaitingLogs />
        <LinkButton look="primary" to="/">
          Back to Today
        </LinkButton>
        <LinkButton look="quiet" to="/progress">
          See your progress
        </LinkButton>
      </Screen>
    </div>
  );
}
