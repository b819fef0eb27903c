import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Named } from '../../../shared/contract/billing.ts';
import { mailVoucher, voucherPdf } from '../../../shared/contract/billing-documents.ts';
import {
  refundVoucher,
  updateVoucher,
  voidVoucher,
  type Voucher,
} from '../../../shared/contract/vouchers.ts';
import { ActionDialog } from '../billing/parts/ActionDialog.tsx';
import { DocumentButtons } from '../billing/parts/DocumentButtons.tsx';
import { MoreMenu } from '../billing/parts/MoreMenu.tsx';
import { Field } from '../ui/Field.tsx';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import { useCan } from '../ui/me.ts';
import { ExpiryField, HoldersInput, MessageField } from './fields.tsx';
import { RedeemDialog } from './RedeemDialog.tsx';

const ENDINGS = {
  void: {
    title: 'Void this voucher?',
    submitLabel: 'Void',
    endpoint: voidVoucher,
    text: 'It can no longer be used, and nothing is paid back.',
  },
  refund: {
    title: 'Refund this sale?',
    submitLabel: 'Refund',
    endpoint: refundVoucher,
    text: 'What is unspent is credited and paid back the way it was paid, and the voucher ends.',
  },
};

export function VoucherActions({ voucher }: { voucher: Voucher }): ReactNode {
  const { id, kind, state, balance, buyer, invoiceId } = voucher;
  const mayRefund = useCan('billing.write') && invoiceId !== null;
  const [dialog, setDialog] = useState<'redeem' | 'change' | keyof typeof ENDINGS>();
  const open = (name: typeof dialog) => (): void => setDialog(name);
  const onClose = open(undefined);
  const isActive = state === 'ACTIVE';
  const hasEnded = state === 'VOID' || state === 'REFUNDED';
  const ending = (dialog === 'void' || dialog === 'refund') && ENDINGS[dialog];

  return (
    <>
      <MoreMenu
        actions={{
          // Value can come back to a voucher that was refunded already.
          'Refund the sale': (balance > 0 || state === 'EXPIRED') && mayRefund && open('refund'),
          Void: (isActive || state === 'ON_HOLD') && open('void'),
        }}
      />
      {!hasEnded && (
        <Button onClick={open('change')}>
          {kind === 'PACK' ? 'Extend or share' : 'Extend or edit'}
        </Button>
      )}
      {isActive && (
        <DocumentButtons
          name="voucher"
          pdf={voucherPdf}
          mail={mailVoucher}
          request={{ id }}
          email={buyer ? undefined : null}
        />
      )}
      {isActive && (
        <Button type="primary" onClick={open('redeem')}>
          Redeem
        </Button>
      )}

      {dialog === 'redeem' && <RedeemDialog voucher={voucher} onClose={onClose} />}
      {dialog === 'change' && <ChangeDrawer voucher={voucher} onClose={onClose} />}
      {ending && (
        <ActionDialog {...ending} danger request={{ id }} onClose={onClose}>
          <p>{ending.text} This cannot be undone.</p>
          <Field name="reason" label="Reason" />
        </ActionDialog>
      )}
    </>
  );
}

function ChangeDrawer({ voucher, onClose }: { voucher: Voucher; onClose: () => void }): ReactNode {
  return (
    <FormDrawer
      title="Change voucher"
      endpoint={updateVoucher}
      record={voucher}
      toRequest={({ holders, ...changes }) => ({
        ...changes,
        id: voucher.id,
        holderIds: (holders as Named[] | undefined)?.map(({ id }) => id),
      })}
      onDone={() => toast.success('Voucher saved')}
      onClose={onClose}
    >
      <ExpiryField />
      {voucher.kind === 'PACK' && (
        <Field
          name="holders"
          label="Pays for the visits of"
          extra="Add a family member to share the pack."
        >
          <HoldersInput />
        </Field>
      )}
      <Field name="name" label="Name" />
      {voucher.kind === 'GIFT' && <Field name="recipientName" label="Recipient" />}
      <MessageField />
    </FormDrawer>
  );
}
