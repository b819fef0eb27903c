import { Checkbox, Form, Radio } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { creditInvoice, type Invoice } from '../../../../shared/contract/invoices.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { useFormValues } from '../../ui/use-form-values.ts';
import { Field } from '../../ui/Field.tsx';
import { useFormat } from '../../ui/me.ts';
import { MoneyInput } from '../../ui/MoneyInput.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { PartsInput, problemWithParts, type Parts } from '../parts/PartsInput.tsx';
import { ruleFrom } from '../parts/rule.ts';

interface Values {
  extent: 'all' | 'lines' | 'amount';
  parts: Parts;
}

const problemWithLines = (parts: Parts): string | undefined =>
  Object.keys(parts).length === 0 ? 'Tick the lines to credit' : problemWithParts(parts);

export function CreditNoteDialog({
  invoice,
  onClose,
}: {
  invoice: Invoice;
  onClose: () => void;
}): ReactNode {
  const { id, number, total, credited, paid, lines, pricesIncludeTax, tax } = invoice;
  const format = useFormat();
  const state = useApiForm({
    endpoint: creditInvoice,
    initialValues: { extent: 'all', parts: {} },
    toRequest: ({ extent: _extent, parts, ...values }) => ({
      ...values,
      id,
      lines: parts
        ? Object.entries(parts as Record<string, number | undefined>).map(([lineId, amount]) => ({
            lineId,
            amount,
          }))
        : undefined,
    }),
    onDone() {
      onClose();
      toast.success('Credit note issued');
    },
  });
  const { extent } = useFormValues<Values>(state);
  const extents = [
    { value: 'all', label: `All ${format.money(total - Math.abs(credited))}` },
    { value: 'lines', label: 'Some lines' },
    { value: 'amount', label: 'An amount' },
  ];
  const creditable = lines
    .map((line) => ({ id: line.id, name: line.description, whole: line.amount - line.credited }))
    .filter(({ whole }) => whole > 0);

  return (
    <FormDialog
      state={state}
      title={`Credit note for ${number}`}
      submitLabel="Issue credit note"
      onClose={onClose}
    >
      <Field name="extent">
        <Radio.Group aria-label="What to credit" options={extents} />
      </Field>
      {extent === 'lines' && (
        <Form.Item
          name="parts"
          rules={[ruleFrom(problemWithLines)]}
          validateTrigger={[]}
          extra={tax !== 0 && !pricesIncludeTax && 'Their tax is credited on top.'}
        >
          <PartsInput items={creditable} />
        </Form.Item>
      )}
      {extent === 'amount' && (
        <Field name="amount" label="Amount" extra={tax !== 0 && 'Including tax.'} required>
          <MoneyInput />
        </Field>
      )}
      <Field name="reason" label="Reason" extra="It is printed on the credit note." />
      {paid > 0 && (
        <Field
          name="refund"
          valuePropName="checked"
          extra="Otherwise it stays as the payer’s credit."
        >
          <Checkbox>Refund what is then overpaid, the way it was paid</Checkbox>
        </Field>
      )}
    </FormDialog>
  );
}
