import { useEffect, useState, type ReactNode } from 'react';
import { CLOSED_WORDS, type Side } from '../../../shared/calls.ts';
import type { Call, CallPass } from '../../../shared/contract/calls.ts';
import { CallSession } from './call-session.ts';
import styles from './call.module.css';
import { whyNoCalls } from './device-problem.ts';
import { DeviceCheck } from './DeviceCheck.tsx';
import { Devices } from './devices.ts';
import { Stage } from './Stage.tsx';
import { useSecondsUntil } from './use-seconds-until.ts';

interface Props {
  side: Side;
  call: Call;
  /** The device's time when `call` was fetched. */
  heardAt: number;
  otherName: string;
  getPass: () => Promise<CallPass>;
  /** What to do when no route is found between the two browsers. */
  whenStuck: ReactNode;
  /** The server has ended the call, so `call` is out of date. */
  onEnded?: () => void;
}

/** From the device check to the goodbye, for either side. */
export function CallRoom(props: Props): ReactNode {
  const { state } = props.call;
  const obstacle = state === 'EARLY' || state === 'OPEN' ? whyNoCalls() : CLOSED_WORDS[state];
  if (!obstacle) return <Room {...props} />;
  return (
    <p className={styles.problem} role="alert">
      {obstacle}
    </p>
  );
}

function Room({ side, call, heardAt, getPass, onEnded, ...words }: Props): ReactNode {
  const [devices] = useState(() => new Devices());
  const [session, setSession] = useState<CallSession>();
  const [whyEnded, setWhyEnded] = useState<string>();
  const secondsUntilOpen = useSecondsUntil(call.opensAt, { now: call.now, heardAt });
  const secondsUntilStart = useSecondsUntil(call.start, { now: call.now, heardAt });
  useEffect(() => () => devices.stop(), [devices]);
  useEffect(() => () => session?.close(), [session]);

  function end(why: string): void {
    devices.stop();
    setSession(undefined);
    setWhyEnded(why);
    onEnded?.();
  }

  if (whyEnded) {
    return (
      <div className={styles.check}>
        <p className={styles.ended} role="status">
          {whyEnded}
        </p>
        <button
          type="button"
          className={styles.button}
          autoFocus
          onClick={() => setWhyEnded(undefined)}
        >
          Join again
        </button>
      </div>
    );
  }
  if (!session) {
    const join = (): void => setSession(new CallSession({ side, devices, getPass, onEnded: end }));
    return <DeviceCheck {...{ devices, secondsUntilOpen }} onJoin={join} />;
  }
  return (
    <Stage
      {...{ session, devices, secondsUntilStart, ...words }}
      fillsWindow={side === 'CLIENT'}
      onLeave={() => end('You have left the call. Your camera and microphone are off.')}
    />
  );
}
