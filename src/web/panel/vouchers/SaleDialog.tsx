import { Alert, Radio, Select } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Named } from '../../../shared/contract/billing.ts';
import { readClinic } from '../../../shared/contract/clinic.ts';
import { listServices } from '../../../shared/contract/services.ts';
import { createVoucher } from '../../../shared/contract/vouchers.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { priceInvoice } from '../../../shared/pricing.ts';
import { useApi } from '../../lib/use-api.ts';
import { numberIn, NumberInput } from '../billing/parts/inputs.tsx';
import { BY_CARD, totalOf, toTenders, type TenderRow } from '../billing/parts/tenders.ts';
import { TendersField } from '../billing/parts/TendersField.tsx';
import { voucherPath } from '../billing/paths.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { useFormValues } from '../ui/use-form-values.ts';
import { ClientPicker, type PickedClient } from '../ui/ClientPicker.tsx';
import { Field, FieldRow, FormHeading } from '../ui/Field.tsx';
import { useFormat } from '../ui/me.ts';
import { MoneyInput } from '../ui/MoneyInput.tsx';
import { useApiForm, type Values } from '../ui/use-api-form.ts';
import { ExpiryField, HoldersInput, MessageField } from './fields.tsx';

interface Sale {
  isSold: boolean;
  buyer?: PickedClient | null;
  amount?: unknown;
  sessions?: unknown;
  serviceIds?: string[];
  others: Named[];
  tenders: TenderRow[];
}

interface Props {
  title: string;
  kind: 'GIFT' | 'PACK';
  buyer?: PickedClient;
  onClose: () => void;
}

const HOW = [
  { value: true, label: 'Sell it' },
  { value: false, label: 'Give it away' },
];

/** Sells a gift voucher or a pack, or gives a gift away. */
export function SaleDialog({ title, kind, buyer: proposed, onClose }: Props): ReactNode {
  const [navigate, format] = [useNavigate(), useFormat()];
  const isPack = kind === 'PACK';
  const pricesIncludeTax = useApi(readClinic, {}).data?.pricesIncludeTax ?? true;
  const services =
    useApi(listServices, isPack ? { pageSize: LIMITS.pageSize } : null).data?.items ?? [];
  const state = useApiForm({
    endpoint: createVoucher,
    initialValues: { isSold: true, buyer: proposed, others: [], tenders: BY_CARD },
    onDone: ({ id }) => void navigate(voucherPath(id)),
  });
  const { isSold, buyer, amount, sessions, serviceIds, others, tenders } =
    useFormValues<Sale>(state);
  const service = services.find(({ id }) => id === serviceIds?.[0]);
  const taxRate = service?.taxRate ?? 0;
  const { total } = priceInvoice([{ quantity: 1, unitPrice: numberIn(amount), taxRate }], {
    pricesIncludeTax,
  });
  const payments = toTenders(tenders, total);
  const owed = total - totalOf(payments);
  const usual =
    service &&
    numberIn(sessions) > 0 &&
    `Singly ${format.money(service.price * numberIn(sessions))}.`;

  function submit({ name, recipientName, message, expiresOn }: Values): void {
    const pack = isPack && {
      sessions,
      serviceIds,
      taxRate,
      holderIds: [...new Set([buyer, ...others].map((client) => client?.id))],
    };
    const sale = isSold && { buyerId: buyer?.id, payments };
    state.submit({ kind, amount, name, recipientName, message, expiresOn, ...pack, ...sale });
  }

  return (
    <FormDialog
      state={{ ...state, submit }}
      title={title}
      submitLabel={!isSold ? 'Give away' : total > 0 ? `Sell for ${format.money(total)}` : 'Sell'}
      notice={
        isSold &&
        owed > 0 && (
          <Alert type="info" showIcon title={`${format.money(owed)} will be left to pay.`} />
        )
      }
      onClose={onClose}
    >
      {!isPack && (
        <Field name="isSold">
          <Radio.Group aria-label="Sell or give" options={HOW} />
        </Field>
      )}
      {isSold && (
        <Field name="buyer" label="Buyer" required>
          <ClientPicker canAdd />
        </Field>
      )}
      {isPack && (
        <Field
          name="serviceIds"
          label="Services"
          required
          rules={[{ type: 'array', min: 1, message: 'Choose at least one' }]}
        >
          <Select
            mode="multiple"
            virtual={false}
            showSearch={{ optionFilterProp: 'label' }}
            options={services.map(({ id, name }) => ({ value: id, label: name }))}
          />
        </Field>
      )}
      <FieldRow>
        {isPack && (
          <Field name="sessions" label="Sessions" required>
            <NumberInput />
          </Field>
        )}
        <Field
          name="amount"
          label={isPack ? 'Price' : 'Value'}
          extra={[taxRate > 0 && !pricesIncludeTax && 'Before tax.', usual]
            .filter(Boolean)
            .join(' ')}
          required
        >
          <MoneyInput />
        </Field>
        {!isPack && <Field name="recipientName" label="Recipient" />}
      </FieldRow>
      {isPack ? (
        <Field name="others" label="Shared with">
          <HoldersInput />
        </Field>
      ) : (
        <MessageField />
      )}
      <FieldRow>
        {isPack && <Field name="name" label="Name" extra="Such as “Ten Pilates classes”." />}
        <ExpiryField />
      </FieldRow>
      {isSold && (
        <>
          <FormHeading>Payment</FormHeading>
          <TendersField due={total} />
        </>
      )}
    </FormDialog>
  );
}
