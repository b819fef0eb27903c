import { useEffect, useState, type ReactNode } from 'react';
import { dotted } from '../../../shared/words.ts';
import { useStore } from '../store.ts';
import type { CallSession } from './call-session.ts';
import styles from './call.module.css';
import { Control, Controls } from './Controls.tsx';
import { DeviceChoices, DeviceProblems } from './DeviceChoices.tsx';
import type { Devices } from './devices.ts';
import { Picture } from './Picture.tsx';
import { StageWords } from './StageWords.tsx';

interface Props {
  session: CallSession;
  devices: Devices;
  otherName: string;
  secondsUntilStart: number;
  whenStuck: ReactNode;
  fillsWindow: boolean;
  onLeave: () => void;
}

/** The waiting room, and then the call. */
export function Stage({ session, devices, fillsWindow, onLeave, ...words }: Props): ReactNode {
  const [state, { camera, screen }] = [useStore(session.state), useStore(devices.state)];
  const { phase, stream, other } = state;
  const [showsChoices, setShowsChoices] = useState(false);
  const own = screen ?? camera;
  useStayLoggedIn(phase === 'connected');

  return (
    <section className={styles.stage} data-in-call data-fills={fillsWindow} aria-label="Video call">
      <div className={styles.view}>
        {/* Without a picture it stays in the page, for the sound. */}
        {stream && (
          <Picture
            source={stream}
            data-blank={!other?.picture}
            aria-label={`${words.otherName}’s picture`}
          />
        )}
        <StageWords {...state} {...words} />
        {phase === 'connected' && (
          <span className={styles.name} role="status">
            {dotted(
              words.otherName,
              other?.hasSound === false && 'muted',
              other?.picture === 'screen' && 'sharing a screen',
            )}
          </span>
        )}
        {own && (
          <Picture
            source={own}
            className={styles.own}
            data-mirrored={!screen}
            aria-label="Your picture"
          />
        )}
      </div>
      <DeviceProblems devices={devices} />
      {showsChoices && <DeviceChoices devices={devices} />}
      <Controls devices={devices}>
        {'getDisplayMedia' in navigator.mediaDevices && (
          <Control icon="screen" onClick={() => void devices.toggleScreen()}>
            {screen ? 'Stop sharing' : 'Share screen'}
          </Control>
        )}
        <Control
          icon="devices"
          aria-expanded={showsChoices}
          onClick={() => setShowsChoices(!showsChoices)}
        >
          Devices
        </Control>
        <Control icon="leave" onClick={onLeave}>
          Leave
        </Control>
      </Controls>
    </section>
  );
}

/** Talking touches no key, and the panel logs out whoever seems to be away. */
function useStayLoggedIn(isTalking: boolean): void {
  useEffect(() => {
    if (!isTalking) return;
    const ticker = setInterval(() => window.dispatchEvent(new Event('input')), 20_000);
    return () => clearInterval(ticker);
  }, [isTalking]);
}
