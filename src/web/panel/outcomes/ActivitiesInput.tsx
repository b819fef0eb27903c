import { CloseOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import type { ReactNode } from 'react';
import { PSFS_ACTIVITIES } from '../../../shared/outcome-measures.ts';
import { DecimalInput } from '../ui/DecimalInput.tsx';
import styles from './outcomes.module.css';

export interface TypedActivity {
  name: string;
  score: number | null;
}

export const NO_ACTIVITY: TypedActivity = { name: '', score: null };

interface Props {
  value?: TypedActivity[];
  onChange?: (activities: TypedActivity[]) => void;
}

export function ActivitiesInput({ value = [], onChange }: Props): ReactNode {
  const change = (index: number, changes: Partial<TypedActivity>): void =>
    onChange?.(value.with(index, { ...value[index]!, ...changes }));

  const row = ({ name, score }: TypedActivity, index: number): ReactNode => (
    <div key={index} className={styles.activity}>
      <Input
        aria-label={`Activity ${index + 1}`}
        placeholder="Something they find hard"
        value={name}
        onChange={({ target }) => change(index, { name: target.value })}
      />
      <DecimalInput
        aria-label={`Score of activity ${index + 1}`}
        placeholder="0–10"
        inputMode="numeric"
        value={score}
        onChange={(typed) => change(index, { score: typed })}
      />
      {value.length > PSFS_ACTIVITIES.least && (
        <Button
          type="text"
          aria-label={`Remove activity ${index + 1}`}
          icon={<CloseOutlined aria-hidden />}
          onClick={() => onChange?.(value.toSpliced(index, 1))}
        />
      )}
    </div>
  );
  return (
    <div role="group" aria-label="Activities">
      {value.map(row)}
      {value.length < PSFS_ACTIVITIES.most && (
        <Button size="small" onClick={() => onChange?.([...value, NO_ACTIVITY])}>
          Add an activity
        </Button>
      )}
    </div>
  );
}
