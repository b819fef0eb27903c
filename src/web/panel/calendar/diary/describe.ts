import { PAYMENT_STATUS_NAMES, STATUS_NAMES } from '../../../../shared/appointment-status.ts';
import { TIME_OFF_NAMES } from '../../../../shared/contract/schedule.ts';
import { DAY_MINUTES, type Span } from '../grid/wall-clock.ts';
import { attending, soleAttendee, type Entry } from './entries.ts';
import type { ClinicTime } from './use-clinic-time.ts';

export const MARK_NAMES = {
  CONFIRMED: STATUS_NAMES.CONFIRMED,
  ARRIVED: STATUS_NAMES.ARRIVED,
  COMPLETED: STATUS_NAMES.COMPLETED,
  NO_SHOW: STATUS_NAMES.NO_SHOW,
  CANCELLED: STATUS_NAMES.CANCELLED,
  UNPAID: PAYMENT_STATUS_NAMES.UNPAID,
  PART_PAID: PAYMENT_STATUS_NAMES.PART_PAID,
  PAID: PAYMENT_STATUS_NAMES.PAID,
  REFUNDED: PAYMENT_STATUS_NAMES.REFUNDED,
  alert: 'Medical alert',
  squeezeIn: 'Squeeze-in',
  video: 'Video',
  series: 'In a series',
  note: 'Has a note',
} as const;
export type Mark = keyof typeof MARK_NAMES;

/** An entry in the words that every view uses. */
export interface Description {
  /** The client, the class, or the kind of time off. */
  title: string;
  /** The service, how full the class is, or the time off's note. */
  detail: string | null;
  marks: Mark[];
}

export function describe({ session, timeOff }: Entry): Description {
  if (timeOff) return { title: TIME_OFF_NAMES[timeOff.kind], detail: timeOff.note, marks: [] };
  const client = soleAttendee(session);
  const status = client?.status ?? (session.live ? 'BOOKED' : 'CANCELLED');
  const payment = client?.paymentStatus ?? 'NOT_INVOICED';
  const marks: (Mark | false)[] = [
    status !== 'BOOKED' && status,
    attending(session).some(({ hasAlerts }) => hasAlerts) && 'alert',
    payment !== 'NOT_INVOICED' && payment,
    session.squeezeIn && 'squeezeIn',
    session.mode === 'VIDEO' && 'video',
    Boolean(client?.seriesId) && 'series',
    Boolean(client?.note) && 'note',
  ];
  return {
    title: client?.clientName ?? session.serviceName,
    detail: client ? session.serviceName : `${attending(session).length} of ${session.capacity}`,
    marks: marks.filter((mark) => mark !== false),
  };
}

export function fillsDay({ start, end }: Span): boolean {
  return start <= 0 && end >= DAY_MINUTES;
}

export function timesOf(span: Span, { clock }: ClinicTime): string {
  return fillsDay(span) ? 'All day' : `${clock(span.start)}–${clock(span.end)}`;
}

/** All that an entry shows, for a tooltip and a screen reader. */
export function inWords(entry: Entry, time: ClinicTime): string {
  const { title, detail, marks } = describe(entry);
  const room = entry.session?.roomName;
  const parts = [title, timesOf(entry, time), detail, room, ...marks.map((m) => MARK_NAMES[m])];
  return parts.filter(Boolean).join(', ');
}
