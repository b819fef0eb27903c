import { PlusOutlined } from '@ant-design/icons';
import { Button, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { BILLING_LIMITS } from '../../../../shared/contract/billing.ts';
import { priceInvoice } from '../../../../shared/pricing.ts';
import { ProductSelect } from '../parts/ProductSelect.tsx';
import styles from './editor.module.css';
import { LineInput } from './LineInput.tsx';
import { freeRow, isBlank, productRow, toPrice, visitRow, type LineRow } from './rows.ts';
import { VisitSelect } from './VisitSelect.tsx';

interface Props {
  id?: string;
  value?: LineRow[];
  onChange?: (rows: LineRow[]) => void;
  defaultTaxRate: number;
  clientId?: string;
  payerId?: string | null;
}

const HEADS = ['Description', 'Quantity', 'Price', 'Discount', 'Tax %', 'Amount'];

export function LinesInput({
  id,
  value: rows = [],
  onChange,
  defaultTaxRate,
  clientId,
  payerId,
}: Props): ReactNode {
  const [newKey, setNewKey] = useState<number>();
  const { lines } = priceInvoice(rows.map(toPrice), { pricesIncludeTax: false });
  const add = (added: LineRow[]): void =>
    onChange?.([...rows.filter((row) => !isBlank(row)), ...added]);
  function addFree(): void {
    const row = freeRow(defaultTaxRate);
    setNewKey(row.key);
    add([row]);
  }

  return (
    <div id={id} className={styles.lines}>
      <div className={styles.heads} aria-hidden>
        {HEADS.map((head) => (
          <span key={head}>{head}</span>
        ))}
      </div>
      {rows.map((row, index) => (
        <LineInput
          key={row.key}
          row={row}
          number={index + 1}
          amount={lines[index]!.amount}
          isNew={row.key === newKey}
          onChange={(changes) => onChange?.(rows.with(index, { ...row, ...changes }))}
          onRemove={() => onChange?.(rows.toSpliced(index, 1))}
        />
      ))}
      {rows.length < BILLING_LIMITS.invoiceLines && (
        <Flex gap={8} wrap style={{ maxWidth: 620, marginTop: 12 }}>
          <Button icon={<PlusOutlined aria-hidden />} onClick={addFree}>
            Add a line
          </Button>
          <ProductSelect onPick={(product) => add([productRow(product)])} />
          {clientId && (
            <VisitSelect
              {...{ clientId, payerId, rows }}
              onPick={(visits) => add(visits.map(visitRow))}
            />
          )}
        </Flex>
      )}
    </div>
  );
}
