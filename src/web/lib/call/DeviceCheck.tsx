import { useEffect, type ReactNode } from 'react';
import { CLOSED_WORDS } from '../../../shared/calls.ts';
import { minutesAndSeconds } from '../../../shared/words.ts';
import { useStore } from '../store.ts';
import styles from './call.module.css';
import { Controls } from './Controls.tsx';
import { DeviceChoices, DeviceProblems } from './DeviceChoices.tsx';
import type { Devices } from './devices.ts';
import { Picture } from './Picture.tsx';
import { SoundCheck } from './SoundCheck.tsx';

interface Props {
  devices: Devices;
  secondsUntilOpen: number;
  onJoin: () => void;
}

export function DeviceCheck({ devices, secondsUntilOpen, onJoin }: Props): ReactNode {
  const { phase, camera, microphone } = useStore(devices.state);
  const isOpen = secondsUntilOpen === 0;
  // Someone who opens the link days before does not expect the camera to come on.
  useEffect(() => {
    if (isOpen && devices.state.get().phase === 'off') void devices.start();
  }, [isOpen, devices]);

  return (
    <section className={styles.check} aria-label="Device check">
      <div className={styles.stage}>
        <div className={styles.view}>
          {camera && <Picture source={camera} data-mirrored aria-label="Your picture" />}
          <div className={styles.words} role="status">
            {phase === 'asking' && 'If the browser asks, allow the camera and microphone.'}
            {phase === 'on' && !camera && 'Your camera is off.'}
            {phase === 'off' && (
              <button type="button" className={styles.button} onClick={() => void devices.start()}>
                Try my camera and microphone
              </button>
            )}
          </div>
        </div>
        {phase === 'on' && <Controls devices={devices} />}
      </div>
      <DeviceProblems devices={devices} />
      <button
        type="button"
        className={styles.button}
        data-primary
        disabled={!isOpen || phase !== 'on'}
        onClick={onJoin}
      >
        {phase === 'on' && !camera ? 'Join without video' : 'Join the call'}
      </button>
      {!isOpen && (
        <p role="timer">
          {secondsUntilOpen < 3600
            ? `The call opens in ${minutesAndSeconds(secondsUntilOpen)}.`
            : CLOSED_WORDS.EARLY}
        </p>
      )}
      {phase === 'on' && (
        <>
          <DeviceChoices devices={devices} />
          <SoundCheck microphone={microphone} />
        </>
      )}
      <p className="muted">The call is encrypted between the two of you, and is not recorded.</p>
    </section>
  );
}
