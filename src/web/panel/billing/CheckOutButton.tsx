import { Button } from 'antd';
import { Suspense, useState, type ReactNode } from 'react';
import { readBillingSettings, type BillingSettings } from '../../../shared/contract/billing.ts';
import type { Appointment } from '../../../shared/contract/diary.ts';
import { lazyPart } from '../../lib/release.ts';
import { useApi } from '../../lib/use-api.ts';
import { useCan } from '../ui/me.ts';

const CheckOutDialog = lazyPart(() => import('./check-out/CheckOutDialog.tsx'));
const RedeemCodeDialog = lazyPart(() => import('../vouchers/RedeemCodeDialog.tsx'));

type Visit = Pick<Appointment, 'id' | 'status' | 'paymentStatus'> &
  Partial<Pick<Appointment, 'cancellation' | 'importedHistory'>>;

function isChargeable(
  { status, cancellation, importedHistory }: Visit,
  fees: BillingSettings,
): boolean {
  if (importedHistory) return false;
  if (status === 'NO_SHOW') return fees.noShowFee !== null;
  if (status !== 'CANCELLED') return true;
  return Boolean(fees.lateCancellationFee && cancellation?.late && !cancellation.feeWaived);
}

interface Props {
  appointment: Visit;
  /** Away from the appointment's card: the visit's time. It then shows only until the visit is invoiced. */
  at?: string;
}

/** What this user can do about an appointment's money, if anything. */
export function CheckOutButton({ appointment, at }: Props): ReactNode {
  const { id, status, paymentStatus } = appointment;
  const settings = useApi(readBillingSettings, {}).data;
  const keepsBooks = useCan('billing.write');
  const [isOpen, setOpen] = useState(false);
  if (!settings) return null;

  const mayCheckOut = keepsBooks || settings.staffCheckOut;
  const isSettled = paymentStatus === 'PAID' || paymentStatus === 'REFUNDED';
  const isToPay =
    paymentStatus === 'NOT_INVOICED' ? isChargeable(appointment, settings) : !isSettled;
  const isOffered = at
    ? isToPay && mayCheckOut && paymentStatus === 'NOT_INVOICED'
    : isToPay || (isSettled && keepsBooks);
  const Dialog = mayCheckOut ? CheckOutDialog : RedeemCodeDialog;
  return (
    <>
      {isOffered && (
        <Button
          type={isToPay && mayCheckOut && status === 'COMPLETED' ? 'primary' : 'default'}
          size={at ? 'small' : undefined}
          onClick={() => setOpen(true)}
        >
          {isSettled ? 'See payment' : mayCheckOut ? 'Check out' : 'Use a voucher'}
          {at && ` (${at} visit)`}
        </Button>
      )}
      <Suspense>{isOpen && <Dialog appointmentId={id} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
