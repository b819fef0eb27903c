import type { Status } from '../../../shared/appointment-status.ts';
import { CALL_LIMITS, hasCall } from '../../../shared/calls.ts';
import type { CallState } from '../../../shared/contract/calls.ts';
import { MINUTE, type Span } from '../diary/index.ts';

interface Visit {
  status: Status;
  mode: string;
  capacity: number;
  start: string;
  end: string;
}

export function openSpan({ start, end }: Pick<Visit, 'start' | 'end'>): Span {
  return {
    start: Date.parse(start) - CALL_LIMITS.opensMinutesBefore * MINUTE,
    end: Date.parse(end) + CALL_LIMITS.closesMinutesAfter * MINUTE,
  };
}

/** A completed visit stays open: the note may be signed before the goodbye. */
export function callState(visit: Visit, now: number): CallState {
  if (visit.status === 'CANCELLED') return 'CANCELLED';
  if (!hasCall(visit)) return visit.mode === 'VIDEO' ? 'CLASS' : 'IN_PERSON';
  if (visit.status === 'NO_SHOW') return 'MISSED';
  const open = openSpan(visit);
  if (now < open.start) return 'EARLY';
  return now < open.end ? 'OPEN' : 'OVER';
}
