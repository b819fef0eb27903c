import { Button, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { METHOD_NAMES } from '../../../../shared/contract/billing.ts';
import { mailReceipt, receiptPdf } from '../../../../shared/contract/billing-documents.ts';
import {
  type Payment,
  refundPayment,
  reversePayment,
} from '../../../../shared/contract/payments.ts';
import { Field, FieldRow } from '../../ui/Field.tsx';
import { useFormat } from '../../ui/me.ts';
import { MoneyInput } from '../../ui/MoneyInput.tsx';
import { optionsOf } from '../../ui/options-of.ts';
import { ActionDialog } from '../parts/ActionDialog.tsx';
import { DocumentButtons } from '../parts/DocumentButtons.tsx';

const AS_MONEY = optionsOf(METHOD_NAMES).filter(({ value }) => value !== 'VOUCHER');

export function PaymentActions({ payment }: { payment: Payment }): ReactNode {
  const { id, kind, state, number, method, refundable, credit, payerEmail } = payment;
  const format = useFormat();
  const [dialog, setDialog] = useState<'refund' | 'reverse'>();
  const onClose = (): void => setDialog(undefined);
  if (kind === 'REVERSAL' || state === 'REVERSED') return null;

  return (
    <>
      {state !== 'REFUNDED' && state !== 'PART_REFUNDED' && (
        <Button onClick={() => setDialog('reverse')}>Reverse</Button>
      )}
      {refundable > 0 && <Button onClick={() => setDialog('refund')}>Refund</Button>}
      <DocumentButtons
        name="receipt"
        pdf={receiptPdf}
        mail={mailReceipt}
        request={{ id }}
        email={payerEmail}
      />

      {dialog === 'refund' && (
        <ActionDialog
          title={`Refund ${number}`}
          submitLabel="Refund"
          endpoint={refundPayment}
          request={{ id }}
          initialValues={{ amount: credit || refundable, method }}
          onDone={() => toast.success('Refund recorded')}
          onClose={onClose}
        >
          <p>
            {credit > 0 && `Its ${format.money(credit)} of credit goes back first. `}
            {refundable > credit &&
              'What comes off an invoice is owed again: to forgive it, issue a credit note. '}
            {method === 'VOUCHER' && 'It goes back on the voucher.'}
          </p>
          <FieldRow>
            <Field
              name="amount"
              label="Amount"
              extra={`At most ${format.money(refundable)}`}
              required
            >
              <MoneyInput />
            </Field>
            {method !== 'VOUCHER' && (
              <Field name="method" label="Paid back by">
                <Select virtual={false} options={AS_MONEY} />
              </Field>
            )}
          </FieldRow>
          <Field name="reason" label="Reason" />
        </ActionDialog>
      )}
      {dialog === 'reverse' && (
        <ActionDialog
          title={`Reverse ${number}?`}
          submitLabel="Reverse"
          danger
          endpoint={reversePayment}
          request={{ id }}
          onDone={() => toast.success(`Reversed ${number}`)}
          onClose={onClose}
        >
          <p>
            For money that never moved: a slip of the hand, or a cheque that bounced. An opposite
            entry is added on the same day. This cannot be undone.
          </p>
          <Field name="reason" label="Reason" />
        </ActionDialog>
      )}
    </>
  );
}
