import { Input, InputNumber, Select } from 'antd';
import { useId, type ReactNode } from 'react';
import { type Dosage, DOSAGE_LIMITS, SIDE_NAMES, SIDES } from '../../../shared/dosage.ts';
import styles from './library.module.css';

const AMOUNTS = [
  ['sets', 'Sets'],
  ['repetitions', 'Repetitions'],
  ['timesPerDay', 'Times a day'],
  ['holdSeconds', 'Hold (s)'],
  ['restSeconds', 'Rest (s)'],
  ['durationSeconds', 'Duration (s)'],
] as const;

interface Props {
  value?: Dosage;
  onChange?: (dosage: Dosage) => void;
}

export function DosageInput({ value = {}, onChange }: Props): ReactNode {
  const sideId = useId();
  const change = (changes: Dosage): void => onChange?.({ ...value, ...changes });
  return (
    <div className={styles.dosage}>
      {AMOUNTS.map(([name, label]) => (
        <label key={name}>
          {label}
          <InputNumber
            min={1}
            max={DOSAGE_LIMITS[name]}
            precision={0}
            controls={false}
            value={value[name]}
            onChange={(amount) => change({ [name]: amount ?? undefined })}
          />
        </label>
      ))}
      <label>
        Load
        <Input
          maxLength={DOSAGE_LIMITS.loadLength}
          value={value.load}
          onChange={({ target }) => change({ load: target.value || undefined })}
        />
      </label>
      <div>
        <label htmlFor={sideId}>Side</label>
        <Select
          id={sideId}
          allowClear
          virtual={false}
          options={SIDES.map((side) => ({ value: side, label: SIDE_NAMES[side] }))}
          value={value.side}
          onChange={(side) => change({ side })}
        />
      </div>
    </div>
  );
}
