import type { ReactNode } from 'react';
import { INVOICE_STATE_NAMES, type InvoiceState } from '../../../../shared/contract/invoices.ts';
import { PAYMENT_STATE_NAMES, type PaymentState } from '../../../../shared/contract/payments.ts';
import { VOUCHER_STATE_NAMES, type VoucherState } from '../../../../shared/contract/vouchers.ts';
import { StatusTag, type Tone } from '../../ui/StatusTag.tsx';

type State = InvoiceState | PaymentState | VoucherState;

const NAMES: Record<State, string> = {
  ...INVOICE_STATE_NAMES,
  ...PAYMENT_STATE_NAMES,
  ...VOUCHER_STATE_NAMES,
};
const TONES: Partial<Record<State, Tone>> = {
  UNPAID: 'warning',
  PART_PAID: 'warning',
  OVERDUE: 'danger',
  PAID: 'success',
  CREDIT_NOTE: 'info',
  ALLOCATED: 'success',
  CREDIT: 'info',
  REFUND: 'warning',
  REVERSAL: 'warning',
  ACTIVE: 'success',
  ON_HOLD: 'danger',
  EXPIRED: 'warning',
};

/** The state of an invoice, a payment or a voucher. */
export function StateTag({ state }: { state: State }): ReactNode {
  return <StatusTag tone={TONES[state]}>{NAMES[state]}</StatusTag>;
}
