import type { ComponentProps, ReactNode } from 'react';
import { useStore } from '../store.ts';
import styles from './call.module.css';
import type { Devices } from './devices.ts';

/** Strokes on a 24 by 24 square. */
const ICONS = {
  microphone: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21',
  camera: 'M3 7h12v10H3zM15 10.5l6-3v9l-6-3',
  screen: 'M3 5h18v11H3zM8 20h8M12 13V8M9.5 10.5 12 8l2.5 2.5',
  devices: 'M4 8h9M17 8h3M4 16h3M11 16h9M13 5.5h4v5h-4zM7 13.5h4v5H7z',
  leave: 'M3 12.5c5-4.5 13-4.5 18 0l-1.5 3-3.5-1v-2.3a11 11 0 0 0-8 0v2.3l-3.5 1z',
};

interface ControlProps extends ComponentProps<'button'> {
  icon: keyof typeof ICONS;
  isOff?: boolean;
}

export function Control({ icon, isOff, children, ...button }: ControlProps): ReactNode {
  return (
    <button type="button" className={styles.control} data-icon={icon} data-off={isOff} {...button}>
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d={ICONS[icon] + (isOff ? 'M4 3l16 18' : '')} />
      </svg>
      {children}
    </button>
  );
}

/** Microphone and camera, then whatever else the screen has. */
export function Controls(props: { devices: Devices; children?: ReactNode }): ReactNode {
  const { devices } = props;
  const { microphone, camera, isMuted } = useStore(devices.state);
  const isSilent = !microphone || isMuted;
  return (
    <div className={styles.controls} role="group" aria-label="Call controls">
      <Control icon="microphone" isOff={isSilent} onClick={() => void devices.toggleMicrophone()}>
        {isSilent ? 'Unmute' : 'Mute'}
      </Control>
      <Control icon="camera" isOff={!camera} onClick={() => void devices.toggleCamera()}>
        {camera ? 'Stop video' : 'Start video'}
      </Control>
      {props.children}
    </div>
  );
}
