import type { PaymentStatus, Status } from '../../../shared/appointment-status.ts';
import type { Tone } from '../ui/StatusTag.tsx';

export const STATUS_TONES: Record<Status, Tone> = {
  BOOKED: 'neutral',
  CONFIRMED: 'info',
  ARRIVED: 'success',
  COMPLETED: 'primary',
  CANCELLED: 'warning',
  NO_SHOW: 'danger',
};

export const PAYMENT_TONES: Record<PaymentStatus, Tone> = {
  NOT_INVOICED: 'neutral',
  UNPAID: 'danger',
  PART_PAID: 'warning',
  PAID: 'success',
  REFUNDED: 'info',
};
