import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { invoicePdf, mailInvoice } from '../../../../shared/contract/billing-documents.ts';
import {
  undoWriteOff,
  voidInvoice,
  writeOffInvoice,
  type Invoice,
} from '../../../../shared/contract/invoices.ts';
import { act, useAction } from '../../../lib/use-action.ts';
import { Field } from '../../ui/Field.tsx';
import { MoneyInput } from '../../ui/MoneyInput.tsx';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import { ActionDialog } from '../parts/ActionDialog.tsx';
import { DocumentButtons } from '../parts/DocumentButtons.tsx';
import { MoreMenu } from '../parts/MoreMenu.tsx';
import { UseCreditButton } from '../payers/UseCreditButton.tsx';
import { TakePaymentDialog } from '../payments/TakePaymentDialog.tsx';
import { CreditNoteDialog } from './CreditNoteDialog.tsx';

export function IssuedActions({ invoice }: { invoice: Invoice }): ReactNode {
  const { id, kind, status, number, total, balance, credited, writtenOff, payer, payerEmail } =
    invoice;
  const [dialog, setDialog] = useState<'pay' | 'credit' | 'write-off' | 'void'>();
  const reinstate = useAction(undoWriteOff);
  const isLive = kind === 'INVOICE' && status === 'ISSUED';
  const isOwed = isLive && balance > 0;
  const open = (name: typeof dialog) => (): void => setDialog(name);
  const onClose = open(undefined);
  const announceWriteOff = (): void =>
    // Undoing takes every write-off back, so it is offered for the first one only.
    writtenOff > 0
      ? void toast.success('Written off')
      : toastWithUndo('Written off', () => act(undoWriteOff, { id }));

  return (
    <>
      <MoreMenu
        actions={{
          'Issue a credit note': isLive && Math.abs(credited) < total && open('credit'),
          'Write off': isOwed && open('write-off'),
          'Take the write-off back': isLive && writtenOff > 0 && (() => reinstate.mutate({ id })),
          Void: isLive && credited === 0 && open('void'),
        }}
      />
      <DocumentButtons
        name={kind === 'INVOICE' ? 'invoice' : 'credit note'}
        pdf={invoicePdf}
        mail={status === 'ISSUED' ? mailInvoice : undefined}
        request={{ id }}
        email={payerEmail}
      />
      {isOwed && (
        <UseCreditButton
          payerId={payer.id}
          invoiceId={id}
          of={{ owed: balance, credit: invoice.payerCredit }}
        />
      )}
      {isOwed && (
        <Button type="primary" onClick={open('pay')}>
          Take payment
        </Button>
      )}

      {dialog === 'pay' && <TakePaymentDialog payer={payer} invoice={invoice} onClose={onClose} />}
      {dialog === 'credit' && <CreditNoteDialog invoice={invoice} onClose={onClose} />}
      {dialog === 'write-off' && (
        <ActionDialog
          title={`Write off ${number}`}
          submitLabel="Write off"
          endpoint={writeOffInvoice}
          request={{ id }}
          initialValues={{ amount: balance }}
          onDone={announceWriteOff}
          onClose={onClose}
        >
          <p>For a debt that will not be paid. The invoice itself stays as it is.</p>
          <Field name="amount" label="Amount" required>
            <MoneyInput />
          </Field>
          <Field name="reason" label="Reason" />
        </ActionDialog>
      )}
      {dialog === 'void' && (
        <ActionDialog
          title={`Void ${number}?`}
          submitLabel="Void"
          danger
          endpoint={voidInvoice}
          request={{ id }}
          onDone={() => toast.success(`Voided ${number}`)}
          onClose={onClose}
        >
          <p>
            For an invoice that was issued by mistake. It keeps its number, what was paid becomes
            credit, and its appointments can be invoiced again. This cannot be undone.
          </p>
          <Field name="reason" label="Reason" />
        </ActionDialog>
      )}
    </>
  );
}
