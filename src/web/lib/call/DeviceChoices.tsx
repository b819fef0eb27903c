import { useId, type ReactNode } from 'react';
import { useStore } from '../store.ts';
import styles from './call.module.css';
import type { Kind } from './device-problem.ts';
import type { Devices } from './devices.ts';

const KINDS = {
  camera: { label: 'Camera', input: 'videoinput' },
  microphone: { label: 'Microphone', input: 'audioinput' },
};

export function DeviceChoices({ devices }: { devices: Devices }): ReactNode {
  return (
    <div className={styles.choices}>
      <Choice devices={devices} kind="camera" />
      <Choice devices={devices} kind="microphone" />
    </div>
  );
}

function Choice({ devices, kind }: { devices: Devices; kind: Kind }): ReactNode {
  const [state, id] = [useStore(devices.state), useId()];
  const { label, input } = KINDS[kind];
  const choices = state.choices.filter((each) => each.kind === input && each.deviceId);
  const inUse = state[kind]?.getSettings().deviceId ?? '';
  if (choices.length === 0) return null;
  return (
    <div>
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={inUse}
        onChange={({ target }) => void devices.choose(kind, target.value)}
      >
        {!inUse && <option value="">Off</option>}
        {choices.map((choice, index) => (
          <option key={choice.deviceId} value={choice.deviceId}>
            {choice.label || `${label} ${index + 1}`}
          </option>
        ))}
      </select>
    </div>
  );
}

export function DeviceProblems({ devices }: { devices: Devices }): ReactNode {
  const { camera, microphone } = useStore(devices.state).problems;
  if (!camera && !microphone) return null;
  return (
    <div className={styles.problem} role="alert">
      {camera && <p>{camera}</p>}
      {microphone && <p>{microphone}</p>}
      <button type="button" className={styles.button} onClick={() => void devices.start()}>
        Try again
      </button>
    </div>
  );
}
