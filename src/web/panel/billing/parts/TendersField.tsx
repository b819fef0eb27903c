import { PlusOutlined } from '@ant-design/icons';
import { Button, Form, Input, Select } from 'antd';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import {
  BILLING_LIMITS,
  METHOD_NAMES,
  METHODS,
  type Method,
} from '../../../../shared/contract/billing.ts';
import { useFormat } from '../../ui/me.ts';
import { MoneyInput } from '../../ui/MoneyInput.tsx';
import styles from '../billing.module.css';
import { CodeInput } from './CodeInput.tsx';
import type { Typed } from './inputs.tsx';
import { RemoveButton } from './RemoveButton.tsx';
import { ruleFrom } from './rule.ts';
import { amountsOf, problemWith, type TenderRow } from './tenders.ts';
import { useVoucherCode } from './use-voucher-code.ts';

const OPTIONS = METHODS.map((value) => ({ value, label: METHOD_NAMES[value] }));
const WITH_REFERENCE: Method[] = ['TRANSFER', 'CHEQUE', 'OTHER'];

/** How `due` is paid: by one method, or split over several. It is the form's field `tenders`. */
export function TendersField({ due }: { due: number }): ReactNode {
  return (
    <Form.Item name="tenders" rules={[ruleFrom(problemWith)]} validateTrigger={[]}>
      <TendersInput due={due} />
    </Form.Item>
  );
}

function TendersInput(props: {
  due: number;
  value?: TenderRow[];
  onChange?: (rows: TenderRow[]) => void;
}): ReactNode {
  const { due, value: rows = [], onChange } = props;
  const amounts = amountsOf(rows, due);
  const unused = METHODS.find((method) => rows.every((row) => row.method !== method)) ?? 'OTHER';
  return (
    <div className={styles.tenders}>
      {rows.map((row, index) => (
        <TenderInput
          key={index}
          row={row}
          amount={amounts[index]}
          place={index === 0 ? '' : ` ${index + 1}`}
          onChange={(changes) => onChange?.(rows.with(index, { ...row, ...changes }))}
          onRemove={rows.length > 1 ? () => onChange?.(rows.toSpliced(index, 1)) : undefined}
        />
      ))}
      {rows.length < BILLING_LIMITS.paymentParts && (
        <Button
          size="small"
          type="link"
          icon={<PlusOutlined aria-hidden />}
          onClick={() => onChange?.([...rows, { method: unused }])}
        >
          Split with another method
        </Button>
      )}
    </div>
  );
}

interface RowProps {
  row: TenderRow;
  amount?: Typed<number>;
  /** Tells the rows' labels apart. */
  place: string;
  onChange: (changes: Partial<TenderRow>) => void;
  onRemove?: () => void;
}

function TenderInput({ row, amount, place, onChange, onRemove }: RowProps): ReactNode {
  const format = useFormat();
  const isVoucher = row.method === 'VOUCHER';
  const { voucher, problem } = useVoucherCode(isVoucher ? row.voucherCode : null, 'GIFT');
  const balance = voucher?.balance;
  const report = useEffectEvent((voucherBalance?: number) => onChange({ voucherBalance }));
  useEffect(() => {
    if (balance !== row.voucherBalance) report(balance);
  }, [balance, row.voucherBalance]);

  return (
    <div className={styles.tender}>
      <Select
        aria-label={`Method${place}`}
        virtual={false}
        options={OPTIONS}
        value={row.method}
        onChange={(method) => onChange({ method })}
      />
      {isVoucher && (
        <CodeInput
          aria-label={`Voucher code${place}`}
          style={{ flexBasis: 150 }}
          value={row.voucherCode}
          onChange={({ target }) => onChange({ voucherCode: target.value })}
        />
      )}
      {WITH_REFERENCE.includes(row.method) && (
        <Input
          aria-label={`Reference${place}`}
          placeholder="Reference"
          autoComplete="off"
          maxLength={200}
          value={row.reference}
          onChange={({ target }) => onChange({ reference: target.value })}
        />
      )}
      <MoneyInput
        aria-label={`Amount${place}`}
        value={amount}
        onFocus={({ target }) => target.select()}
        onChange={(typed) => onChange({ amount: typed })}
      />
      {onRemove && <RemoveButton name={METHOD_NAMES[row.method]} onClick={onRemove} />}
      {(voucher ?? problem) && (
        <small
          role="status"
          className={problem ? styles.alarming : 'muted'}
          style={{ flexBasis: '100%' }}
        >
          {voucher ? `This voucher holds ${format.money(voucher.balance)}.` : problem}
        </small>
      )}
    </div>
  );
}
