import type { Status } from '../../../../shared/appointment-status.ts';
import { isAwaited, toIso, type HistoryEvent } from '../../diary/index.ts';

export interface News {
  kind: 'CONFIRMATION' | 'CHANGE' | 'CANCELLATION';
  /** The time that the client knew, if it has moved. */
  formerStart?: string;
}

const TOLD_FIELDS = ['Practitioner', 'Service', 'Mode'];

/**
 * What a client has yet to hear: how an appointment differs from what it was before its `recent`
 * history. A slip and its correction add up to nothing.
 */
export function newsOf(
  status: Status,
  earlier: HistoryEvent[],
  recent: HistoryEvent[],
): News | undefined {
  const isNew = recent.some(({ kind }) => kind === 'BOOKED');
  const wasExpected = !isNew && !wasCancelled(earlier, recent, status);
  if (status === 'CANCELLED') return wasExpected ? { kind: 'CANCELLATION' } : undefined;
  if (!isAwaited({ status })) return undefined;
  if (!wasExpected) return { kind: 'CONFIRMATION' };

  const moves = recent.filter((event) => event.kind === 'MOVED');
  const [from, to] = [moves[0]?.from, moves.at(-1)?.to];
  if (from && from.start !== to?.start) return { kind: 'CHANGE', formerStart: toIso(from.start) };
  const edits = recent.filter((event) => event.kind === 'CHANGED');
  const differs = TOLD_FIELDS.some((name) => {
    const ofField = edits.filter(({ field }) => field === name);
    return ofField[0]?.from !== ofField.at(-1)?.to;
  });
  return differs || from?.end !== to?.end ? { kind: 'CHANGE' } : undefined;
}

function wasCancelled(earlier: HistoryEvent[], recent: HistoryEvent[], status: Status): boolean {
  const isOfStatus = ({ kind }: HistoryEvent): boolean => kind === 'STATUS' || kind === 'CANCELLED';
  const first = recent.find(isOfStatus);
  if (!first) return status === 'CANCELLED';
  if (first.kind === 'STATUS') return first.from === 'CANCELLED';
  // A cancellation is recorded again when its reason or fee is corrected.
  return earlier.findLast(isOfStatus)?.kind === 'CANCELLED';
}
