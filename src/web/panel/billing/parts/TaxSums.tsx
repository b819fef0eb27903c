import type { ReactNode } from 'react';
import type { Totals } from '../../../../shared/pricing.ts';
import { useFormat } from '../../ui/me.ts';
import { Sum } from './Sums.tsx';

/** The net amount, each rate's tax and the total. Without any tax, the total alone. */
export function TaxSums({ net, taxes, total }: Totals): ReactNode {
  const format = useFormat();
  const taxed = taxes.filter(({ rate }) => rate > 0);
  return (
    <>
      {taxed.length > 0 && <Sum name="Before tax" amount={net} />}
      {taxed.map(({ rate, tax }) => (
        <Sum key={rate} name={`Tax at ${format.number(rate)}%`} amount={tax} />
      ))}
      <Sum strong name="Total" amount={total} />
    </>
  );
}
