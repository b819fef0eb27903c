import { Button, Flex, Input } from 'antd';
import type { ReactNode } from 'react';
import { PROGRAMME_LIMITS, type Prescription } from '../../../../shared/contract/programmes.ts';
import { weekdayName } from '../../../../shared/hours.ts';
import { isDueOn, WEEKDAYS } from '../../../../shared/programmes/prescriptions.ts';
import { DosageInput } from '../../library/DosageInput.tsx';
import styles from './builder.module.css';

interface Props {
  value: Prescription;
  onChange: (prescription: Prescription) => void;
}

export function PrescriptionFields({ value, onChange }: Props): ReactNode {
  function toggle(weekday: number): void {
    const days = WEEKDAYS.filter((day) => isDueOn(value, day) !== (day === weekday));
    // No day at all would mean every day.
    if (days.length > 0) onChange({ ...value, weekdays: days.length < 7 ? days : undefined });
  }

  return (
    <>
      <DosageInput value={value} onChange={(dosage) => onChange({ ...value, ...dosage })} />
      <Flex role="group" aria-label="Days" gap={4}>
        {WEEKDAYS.map((day) => (
          <Button
            key={day}
            size="small"
            className={styles.day}
            type={isDueOn(value, day) ? 'primary' : 'default'}
            aria-pressed={isDueOn(value, day)}
            onClick={() => toggle(day)}
          >
            {weekdayName(day)}
          </Button>
        ))}
      </Flex>
      <Input.TextArea
        aria-label="Cue"
        placeholder="A cue, such as “Keep your knee over your second toe”"
        autoSize
        maxLength={PROGRAMME_LIMITS.cueLength}
        value={value.cue}
        onChange={({ target }) => onChange({ ...value, cue: target.value || undefined })}
      />
    </>
  );
}
