import type { ReactNode } from 'react';
import { STATUS_NAMES, type Status } from '../../../shared/appointment-status.ts';
import type { Appointment } from '../../../shared/contract/diary.ts';
import { StatusTag, type Tone } from '../ui/StatusTag.tsx';

const TONES: Record<Status, Tone> = {
  BOOKED: 'neutral',
  CONFIRMED: 'info',
  ARRIVED: 'primary',
  COMPLETED: 'success',
  CANCELLED: 'warning',
  NO_SHOW: 'danger',
};

export function AppointmentStatus({ status, cancellation }: Appointment): ReactNode {
  return (
    <StatusTag tone={TONES[status]}>
      {cancellation?.late ? 'Cancelled late' : STATUS_NAMES[status]}
    </StatusTag>
  );
}
