import { useState, type ReactNode } from 'react';
import { Link, Redirect } from 'wouter';
import type { PortalProgramme } from '../../../../shared/contract/portal-programmes.ts';
import { keep, readKept } from '../../offline/kept.ts';
import { Button } from '../../ui/Button.tsx';
import { useVisitor } from '../../ui/context.ts';
import { Loading } from '../../ui/Loaded.tsx';
import { NamedProgramme } from '../NamedProgramme.tsx';
import { useDay } from '../use-day.ts';
import type { Change } from './Controls.tsx';
import { ExerciseStep } from './ExerciseStep.tsx';
import { Finished } from './Finished.tsx';
import { goTo, newRun } from './moves.ts';
import { PainStep } from './PainStep.tsx';
import styles from './player.module.css';
import { reportRun } from './report.ts';
import type { Run } from './run.ts';

export default function Player(): ReactNode {
  return <NamedProgramme>{(programme) => <Session programme={programme} />}</NamedProgramme>;
}

function Session({ programme }: { programme: PortalProgramme }): ReactNode {
  const loginId = useVisitor().me.id;
  const { isKnown, next, underWay } = useDay(programme);
  const [finished, setFinished] = useState<Run>();
  // Nothing is kept until the first tap, so a session that was only looked at follows the programme.
  const run = finished ?? underWay ?? (next && newRun(programme, next));
  if (!isKnown) return <Loading />;
  if (!run) return <Redirect to="/" replace />;

  const isPainHigh = (run.pain ?? 0) >= programme.painThreshold;
  if (finished) return <Finished run={finished} isPainHigh={isPainHigh} />;

  const change: Change = (move) => {
    const kept = readKept<Run>(loginId, 'run').find(
      ({ programmeId }) => programmeId === programme.id,
    );
    const now = Date.now();
    keep(loginId, 'run', programme.id, { ...move(kept ?? run, now), touchedAt: now });
  };
  function finish(): void {
    setFinished(run);
    reportRun(loginId, run!);
  }

  const count = run.attempts.length;
  return (
    <div className={styles.player}>
      <div className={styles.top}>
        <Button
          look="quiet"
          disabled={run.at === 0}
          onClick={() => change((current) => goTo(current, run.at - 1))}
        >
          <span aria-hidden>‹</span> Back
        </Button>
        <span>{run.at < count ? `${run.at + 1} of ${count}` : 'Last step'}</span>
        <Link to="/">Leave</Link>
        <progress aria-label="Exercises behind you" value={run.at} max={count} />
      </div>
      {run.at < count ? (
        <ExerciseStep key={run.at} programme={programme} run={run} change={change} />
      ) : (
        <PainStep run={run} isPainHigh={isPainHigh} change={change} onFinish={finish} />
      )}
    </div>
  );
}
