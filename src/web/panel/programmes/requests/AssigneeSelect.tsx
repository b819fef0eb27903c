import { Select, type SelectProps } from 'antd';
import type { ReactNode } from 'react';
import { usePractitionerNames } from '../../services/use-practitioner-names.ts';

interface Props extends Pick<SelectProps, 'id' | 'aria-label' | 'style'> {
  value?: string | null;
  onChange?: (practitionerId: string | null) => void;
}

export function AssigneeSelect({ value, onChange, ...select }: Props): ReactNode {
  const options = usePractitionerNames()
    .options.filter((option) => option.active || option.value === value)
    .map((option) => ({ value: option.value, label: option.label }));
  return (
    <Select
      {...select}
      virtual={false}
      showSearch={{ optionFilterProp: 'label' }}
      options={[{ value: '', label: 'Unassigned' }, ...options]}
      value={options.length > 0 ? (value ?? '') : undefined}
      onChange={(chosen) => onChange?.(chosen || null)}
    />
  );
}
