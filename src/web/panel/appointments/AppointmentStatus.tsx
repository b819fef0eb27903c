import type { ReactNode } from 'react';
import { PAYMENT_STATUS_NAMES, STATUS_NAMES } from '../../../shared/appointment-status.ts';
import type { Appointment } from '../../../shared/contract/diary.ts';
import { StatusTag } from '../ui/StatusTag.tsx';
import { PAYMENT_TONES, STATUS_TONES } from './status-tones.ts';

export function AppointmentStatus({ status, cancellation }: Appointment): ReactNode {
  return (
    <StatusTag tone={STATUS_TONES[status]}>
      {cancellation?.late ? 'Cancelled late' : STATUS_NAMES[status]}
    </StatusTag>
  );
}

export function PaymentTag({
  paymentStatus,
  importedHistory,
}: Pick<Appointment, 'paymentStatus' | 'importedHistory'>): ReactNode {
  if (importedHistory && paymentStatus === 'NOT_INVOICED') return <StatusTag>Imported</StatusTag>;
  return (
    <StatusTag tone={PAYMENT_TONES[paymentStatus]}>{PAYMENT_STATUS_NAMES[paymentStatus]}</StatusTag>
  );
}
