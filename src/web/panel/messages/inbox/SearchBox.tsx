import { SearchOutlined } from '@ant-design/icons';
import { Input } from 'antd';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  value: string;
  autoFocus?: boolean;
  onChange: (typed: string) => void;
}

export function SearchBox({ label, onChange, ...input }: Props): ReactNode {
  return (
    <Input
      {...input}
      type="search"
      aria-label={label}
      placeholder={label}
      maxLength={200}
      prefix={<SearchOutlined aria-hidden />}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
