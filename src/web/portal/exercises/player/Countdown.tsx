import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { minutesAndSeconds } from '../../../../shared/words.ts';
import { endOf, phaseAt, type Phase } from './phases.ts';
import styles from './player.module.css';
import type { Timer } from './run.ts';
import { chime } from './signals.ts';

interface Props {
  phases: Phase[];
  timer: Timer;
  /** Such as "Set 2 of 3". */
  detail: string;
  onEnd: (endedAt: number) => void;
}

export function Countdown({ phases, timer, detail, onEnd }: Props): ReactNode {
  const [now, setNow] = useState(Date.now);
  const phase = phaseAt(phases, timer, now);
  const heard = useRef(phase?.index);

  const tick = useEffectEvent(() => {
    setNow(Date.now());
    const reached = phaseAt(phases, timer, Date.now());
    if (reached?.index !== heard.current) chime(reached?.isEffort);
    heard.current = reached?.index;
    if (!reached) onEnd(endOf(phases, timer));
  });
  useEffect(() => {
    const ticking = setInterval(tick, 100);
    return () => clearInterval(ticking);
  }, []);

  const left = Math.ceil(phase?.secondsLeft ?? 0);
  return (
    <div className={styles.countdown} data-effort={phase?.isEffort}>
      <div className={styles.dial} role="timer">
        <svg viewBox="0 0 100 100" aria-hidden>
          <circle cx="50" cy="50" r="45" />
          <circle
            cx="50"
            cy="50"
            r="45"
            pathLength="1"
            strokeDasharray={`${phase ? phase.secondsLeft / phase.seconds : 0} 1`}
          />
        </svg>
        <span data-long={left >= 60}>{left < 60 ? left : minutesAndSeconds(left)}</span>
      </div>
      <div>
        <strong role="status">{timer.pausedAt ? 'Paused' : phase?.name}</strong>
        <span className="muted">{detail}</span>
      </div>
    </div>
  );
}
