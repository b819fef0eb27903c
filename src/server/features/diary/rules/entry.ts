import { randomUUID } from 'node:crypto';
import type { Status } from '../../../../shared/appointment-status.ts';
import type { StatusChange } from '../../../../shared/contract/diary.ts';
import type { Slot } from './slot.ts';
import { MINUTE, toIso } from './spans.ts';

/** An appointment as it is stored. Its time and place are its session's. */
export interface Entry {
  id: string;
  sessionId: string;
  clientId: string;
  caseId: string | null;
  status: Status;
  previousStatus: Status | null;
  price: number;
  taxRate: number;
  note: string | null;
  seriesId: string | null;
  seriesStart: string | null;
  clientReached: boolean;
  /** The practitioner and time that a bulk move took it from. */
  displacedFrom: string | null;
  displacedStart: string | null;
  displacedEnd: string | null;
  cancelledAt: string | null;
  cancelledBy: 'CLIENT' | 'CLINIC' | null;
  cancellationReason: string | null;
  cancelledLate: boolean;
  feeWaived: boolean;
  version: number;
  createdAt: string;
}

export interface Placed {
  entry: Entry;
  slot: Slot;
}

export const NOT_DISPLACED = { displacedFrom: null, displacedStart: null, displacedEnd: null };

type Essentials = Pick<Entry, 'clientId' | 'price' | 'taxRate' | 'createdAt'>;

/** Its `sessionId` names no session until a draft places it. */
export function newEntry(details: Essentials & Partial<Entry>): Entry {
  return {
    id: randomUUID(),
    sessionId: '',
    caseId: null,
    status: 'BOOKED',
    previousStatus: null,
    note: null,
    seriesId: null,
    seriesStart: null,
    clientReached: false,
    ...NOT_DISPLACED,
    cancelledAt: null,
    cancelledBy: null,
    cancellationReason: null,
    cancelledLate: false,
    feeWaived: false,
    version: 1,
    ...details,
  };
}

/** Not yet attended, cancelled or missed. */
export function isAwaited({ status }: { status: Status }): boolean {
  return status === 'BOOKED' || status === 'CONFIRMED';
}

export interface Notice {
  now: number;
  start: number;
  lateCancellationMinutes: number;
}

export function isLateToCancel({ now, start, lateCancellationMinutes }: Notice): boolean {
  return start - now < lateCancellationMinutes * MINUTE;
}

export function withStatus(entry: Entry, change: StatusChange, notice: Notice): Entry {
  const { status, reason } = change;
  if (status === entry.status)
    return status === 'CANCELLED' ? withAmendedCancellation(entry, change, notice) : entry;
  const changed = { ...entry, status, previousStatus: entry.status };
  if (status !== 'CANCELLED') return changed;

  return {
    ...changed,
    cancelledAt: toIso(notice.now),
    cancellationReason: reason ?? null,
    ...termsOf(change, notice),
  };
}

type Terms = Pick<Entry, 'cancelledBy' | 'cancelledLate' | 'feeWaived'>;

function termsOf({ cancelledBy = 'CLIENT', late, feeWaived }: StatusChange, notice: Notice): Terms {
  return {
    cancelledBy,
    cancelledLate: late ?? (cancelledBy === 'CLIENT' && isLateToCancel(notice)),
    feeWaived: feeWaived ?? cancelledBy === 'CLINIC',
  };
}

/** Cancelling again corrects the details, such as a fee that is waived after all. */
function withAmendedCancellation(entry: Entry, change: StatusChange, notice: Notice): Entry {
  const { cancelledBy, late = entry.cancelledLate, feeWaived = entry.feeWaived } = change;
  // Lateness and the fee follow from who cancelled, and from the notice that was given then.
  const terms =
    cancelledBy && cancelledBy !== entry.cancelledBy
      ? termsOf(change, { ...notice, now: Date.parse(entry.cancelledAt!) })
      : { cancelledLate: late, feeWaived };
  const { reason = entry.cancellationReason } = change;
  return { ...entry, ...terms, cancellationReason: reason };
}
