import { Input, type InputProps } from 'antd';
import type { ReactNode } from 'react';

export function CodeInput(input: InputProps): ReactNode {
  return (
    <Input
      autoComplete="off"
      autoCapitalize="characters"
      spellCheck={false}
      maxLength={40}
      placeholder="XXXX-XXXX-XXXX"
      {...input}
    />
  );
}
