export const STATUSES = [
  'BOOKED',
  'CONFIRMED',
  'ARRIVED',
  'COMPLETED',
  'CANCELLED',
  'NO_SHOW',
] as const;
export type Status = (typeof STATUSES)[number];
export const STATUS_NAMES: Record<Status, string> = {
  BOOKED: 'Booked',
  CONFIRMED: 'Confirmed',
  ARRIVED: 'Arrived',
  COMPLETED: 'Completed',
  CANCELLED: 'Cancelled',
  NO_SHOW: 'No-show',
};

/** Whether it holds its time. */
export function isLive(status: Status): boolean {
  return status !== 'CANCELLED' && status !== 'NO_SHOW';
}

export const PAYMENT_STATUSES = [
  'NOT_INVOICED',
  'UNPAID',
  'PART_PAID',
  'PAID',
  'REFUNDED',
] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];
export const PAYMENT_STATUS_NAMES: Record<PaymentStatus, string> = {
  NOT_INVOICED: 'Not invoiced',
  UNPAID: 'Unpaid',
  PART_PAID: 'Part paid',
  PAID: 'Paid',
  REFUNDED: 'Refunded',
};

export const CANCELLERS = ['CLIENT', 'CLINIC'] as const;

/** Reasons that the diary gives by itself. The client does not expect such a visit. */
export const OWN_REASONS = { undone: 'Booked by mistake', dropped: 'Taken out of its series' };
