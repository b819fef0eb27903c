import { InputNumber, type InputNumberProps } from 'antd';
import type { ReactNode } from 'react';
import { useFormat } from './me.ts';

/** Takes either decimal mark, and shows the clinic's. Left alone, "4,5" would be read as 45. */
export function DecimalInput(props: InputNumberProps<number>): ReactNode {
  const format = useFormat();
  return (
    <InputNumber<number>
      controls={false}
      decimalSeparator={format.number(0.5).includes(',') ? ',' : '.'}
      parser={(typed = '') => typed.replace(',', '.').replace('−', '-') as unknown as number}
      {...props}
    />
  );
}
