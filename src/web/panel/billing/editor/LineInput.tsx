import { Input } from 'antd';
import type { ReactNode } from 'react';
import { useFormat } from '../../ui/me.ts';
import { MoneyInput } from '../../ui/MoneyInput.tsx';
import { NumberInput, PortionInput } from '../parts/inputs.tsx';
import { RemoveButton } from '../parts/RemoveButton.tsx';
import styles from './editor.module.css';
import type { LineRow } from './rows.ts';

interface Props {
  row: LineRow;
  number: number;
  amount: number;
  /** It was just added, and is waiting for its description. */
  isNew: boolean;
  onChange: (changes: Partial<LineRow>) => void;
  onRemove: () => void;
}

function Cell({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <span className={styles.label} aria-hidden>
        {label}
      </span>
      {children}
    </div>
  );
}

export function LineInput({ row, number, amount, isNew, onChange, onRemove }: Props): ReactNode {
  const format = useFormat();
  // Each input has a status of its own, or a fault in one would turn them all red.
  const about = (
    label: string,
    value?: unknown,
  ): { 'aria-label': string; status: 'error' | 'validating' } => ({
    'aria-label': `${label} of line ${number}`,
    status: typeof value === 'string' ? 'error' : 'validating',
  });
  return (
    <div className={styles.line}>
      <Cell label="Description">
        <Input
          {...about('Description')}
          autoFocus={isNew}
          autoComplete="off"
          maxLength={500}
          value={row.description}
          onChange={({ target }) => onChange({ description: target.value })}
        />
        {row.serviceDate && (
          <small className="muted">Appointment on {format.date(row.serviceDate)}</small>
        )}
      </Cell>
      <Cell label="Quantity">
        <NumberInput
          {...about('Quantity', row.quantity)}
          value={row.quantity}
          onChange={(quantity) => onChange({ quantity })}
        />
      </Cell>
      <Cell label="Price">
        <MoneyInput
          {...about('Price', row.unitPrice)}
          signed
          suffix={null}
          value={row.unitPrice}
          onChange={(unitPrice) => onChange({ unitPrice })}
        />
      </Cell>
      <Cell label="Discount">
        <PortionInput
          {...about('Discount', row.discount)}
          value={row.discount}
          onChange={(discount) => onChange({ discount })}
        />
      </Cell>
      <Cell label="Tax %">
        <NumberInput
          {...about('Tax rate', row.taxRate)}
          value={row.taxRate}
          onChange={(taxRate) => onChange({ taxRate })}
        />
      </Cell>
      <div className={styles.amount}>{format.money(amount)}</div>
      <RemoveButton name={`line ${number}`} onClick={onRemove} />
    </div>
  );
}
