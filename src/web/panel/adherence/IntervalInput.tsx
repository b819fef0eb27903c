import { Flex, InputNumber, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { optionsOf } from '../ui/options-of.ts';

const DAYS_IN = { day: 1, week: 7 };
type Unit = keyof typeof DAYS_IN;
const UNITS = optionsOf<Unit>({ day: 'days', week: 'weeks' });

export function inUnits(days: number): { count: number; unit: Unit } {
  const unit = days % DAYS_IN.week === 0 ? 'week' : 'day';
  return { count: days / DAYS_IN[unit], unit };
}

interface Props {
  id?: string;
  /** In days. */
  value?: number | null;
  onChange?: (days: number | null) => void;
}

export function IntervalInput({ id, value, onChange }: Props): ReactNode {
  const [unit, setUnit] = useState(inUnits(value ?? 0).unit);
  const count = value ? value / DAYS_IN[unit] : null;
  function change(typed: number | null, chosen: Unit): void {
    setUnit(chosen);
    onChange?.(typed && typed * DAYS_IN[chosen]);
  }
  return (
    <Flex gap={8}>
      <InputNumber
        id={id}
        min={1}
        precision={0}
        inputMode="numeric"
        value={count}
        onChange={(typed) => change(typed, unit)}
      />
      <Select
        aria-label="Days or weeks"
        style={{ width: 110 }}
        options={UNITS}
        value={unit}
        onChange={(chosen) => change(count, chosen)}
      />
    </Flex>
  );
}
