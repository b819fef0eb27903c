import { Select } from 'antd';
import type { ReactNode } from 'react';
import { usePractitionerNames } from './use-practitioner-names.ts';

interface Props {
  id?: string;
  /** What it means to choose nobody. */
  placeholder: string;
  value?: string[] | null;
  onChange?: (ids: string[]) => void;
}

/** Someone deactivated is listed only while they are chosen. */
export function PractitionersSelect({ value, ...select }: Props): ReactNode {
  const chosen = value ?? [];
  const options = usePractitionerNames().options.filter(
    ({ value, active }) => active || chosen.includes(value),
  );
  return (
    <Select
      {...select}
      mode="multiple"
      virtual={false}
      showSearch={{ optionFilterProp: 'label' }}
      options={options.map(({ value, label }) => ({ value, label }))}
      value={chosen}
    />
  );
}
