import { Select } from 'antd';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  /** The first choice, which filters nothing. Its value is "". */
  any: string;
  options: { value: string; label: string }[];
  value: string;
  onChange: (value: string) => void;
}

/** One of a `DataList`'s filters. */
export function FilterSelect({ label, any, options, value, onChange }: Props): ReactNode {
  return (
    <Select
      aria-label={label}
      virtual={false}
      popupMatchSelectWidth={false}
      showSearch={{ optionFilterProp: 'label' }}
      style={{ flex: '1 1 150px', minWidth: 0, maxWidth: 190 }}
      options={[
        { value: '', label: any },
        ...options.map(({ value, label }) => ({ value, label })),
      ]}
      value={value}
      onChange={(chosen) => onChange(chosen)}
    />
  );
}
