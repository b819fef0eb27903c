import { Alert, Form } from 'antd';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { PayerName } from '../../../../shared/contract/billing.ts';
import type { InvoiceSummary } from '../../../../shared/contract/invoices.ts';
import { takeSplitPayment } from '../../../../shared/contract/payments.ts';
import { sum } from '../../../../shared/pricing.ts';
import { dotted } from '../../../../shared/words.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { useFormValues } from '../../ui/use-form-values.ts';
import { DateField } from '../../ui/DateField.tsx';
import { Field, FieldRow } from '../../ui/Field.tsx';
import { useFormat } from '../../ui/me.ts';
import { useApiForm, type Values } from '../../ui/use-api-form.ts';
import { useToday } from '../../ui/use-today.ts';
import { numberIn } from '../parts/inputs.tsx';
import { PartsInput, problemWithParts, type Parts } from '../parts/PartsInput.tsx';
import { PayerPicker } from '../parts/PayerPicker.tsx';
import { BY_CARD, totalOf, toTenders, type TenderRow } from '../parts/tenders.ts';
import { TendersField } from '../parts/TendersField.tsx';
import { useOpenInvoices } from './use-open-invoices.ts';

interface Props {
  /** Without one, the dialog asks. */
  payer?: PayerName;
  /** The one invoice that is being paid. */
  invoice?: InvoiceSummary;
  onClose: () => void;
}

/** A client mostly pays all they owe. An insurer's remittance names the invoices that it covers. */
const tickedAtFirst = (invoices: InvoiceSummary[]): Parts =>
  Object.fromEntries(
    invoices.filter(({ payer }) => payer.kind === 'CLIENT').map(({ id }) => [id, undefined]),
  );

export function TakePaymentDialog({ invoice, payer: given, onClose }: Props): ReactNode {
  const format = useFormat();
  const byTransfer = given?.kind === 'CONTACT';
  const state = useApiForm({
    endpoint: takeSplitPayment,
    initialValues: {
      payer: given?.id,
      date: useToday(),
      tenders: byTransfer ? [{ method: 'TRANSFER' }] : BY_CARD,
    },
    onDone({ items }) {
      onClose();
      toast.success(`Recorded ${format.money(sum(items.map(({ amount }) => amount)))}`);
    },
  });
  const { payer, tenders } = useFormValues<{ payer?: string | null; tenders: TenderRow[] }>(state);
  const open = useOpenInvoices(invoice ? null : payer);
  const invoices = invoice ? [invoice] : (open.invoices ?? []);
  const [ticked, setTicked] = useState<Parts>();
  const parts = invoice ? { [invoice.id]: undefined } : (ticked ?? tickedAtFirst(invoices));
  const chosen = invoices.filter(({ id }) => id in parts);
  const due = sum(
    chosen.map(({ id, balance }) => (parts[id] === undefined ? balance : numberIn(parts[id]))),
  );
  const payments = toTenders(tenders, due);
  const taken = totalOf(payments);
  const problem = problemWithParts(parts);

  function submit({ date, note }: Values): void {
    const allocations = chosen.map(({ id }) => ({ invoiceId: id, amount: parts[id] }));
    state.submit({ payerId: payer, allocations, payments, date: date ?? undefined, note });
  }
  const remainder =
    taken > due
      ? `${format.money(taken - due)} will be kept as credit.`
      : `${format.money(due - taken)} will be left to pay.${chosen.length > 1 ? ' The oldest invoices are paid first.' : ''}`;

  return (
    <FormDialog
      state={{ ...state, submit, isChanged: () => state.isChanged() || ticked !== undefined }}
      title={invoice ? `Payment for ${invoice.number}` : 'Take a payment'}
      submitLabel={taken > 0 ? `Record ${format.money(taken)}` : 'Record payment'}
      isBlocked={taken === 0 || problem !== undefined || (!invoice && !open.invoices)}
      notice={taken > 0 && taken !== due && <Alert type="info" showIcon title={remainder} />}
      onClose={onClose}
    >
      {given ? (
        <p>
          Paid by <strong>{given.name}</strong>
        </p>
      ) : (
        <Field name="payer" label="Paid by" required>
          <PayerPicker onChange={() => setTicked(undefined)} />
        </Field>
      )}
      {open.invoices?.length === 0 && (
        <p className="muted">Nothing is owed, so this is a payment in advance.</p>
      )}
      {!invoice && invoices.length > 0 && (
        <Form.Item
          help={problem}
          validateStatus={problem && 'error'}
          extra={
            open.total > invoices.length &&
            `These are the oldest ${invoices.length} of ${open.total}.`
          }
        >
          <PartsInput
            items={invoices.map(({ id, number, client, date, reference, balance }) => ({
              id,
              name: number ?? '',
              detail: dotted(client?.id !== payer && client?.name, format.date(date), reference),
              whole: balance,
            }))}
            value={parts}
            onChange={setTicked}
          />
        </Form.Item>
      )}
      <TendersField due={due} />
      <FieldRow>
        <DateField name="date" label="Paid on" />
        <Field name="note" label="Note" />
      </FieldRow>
    </FormDialog>
  );
}
