import { STATUS_NAMES, type Status } from '../../../../shared/appointment-status.ts';
import { MODE_NAMES } from '../../../../shared/contract/services.ts';
import { formatMoney } from '../../../../shared/money.ts';
import { knownService, practitionerName, type Directory } from './directory.ts';
import type { DraftSession } from './draft.ts';
import type { Entry } from './entry.ts';
import type { Span } from './spans.ts';
import { describeSpan } from './wording.ts';

/** Stored as JSON. It holds names as they were then, and is put into words when it is read. */
export type HistoryEvent =
  | { kind: 'BOOKED'; span: Span; practitioner: string; inSeries: boolean }
  | { kind: 'MOVED'; from: Span; to: Span }
  | {
      kind: 'CHANGED';
      field: 'Practitioner' | 'Service' | 'Room' | 'Mode' | 'Note';
      from: string | null;
      to: string | null;
    }
  | { kind: 'REPRICED'; from: number; to: number }
  | { kind: 'STATUS'; from: Status; to: Status }
  | {
      kind: 'CANCELLED';
      by: Entry['cancelledBy'];
      reason: string | null;
      late: boolean;
      feeWaived: boolean;
    }
  | { kind: 'CASE'; had: boolean; has: boolean }
  | { kind: 'REACHED'; reached: boolean }
  | { kind: 'SQUEEZED_IN' };

export interface Snapshot {
  entry: Entry;
  session: DraftSession;
}

/** What happened to an appointment between two states. A new one has no `before`. */
export function eventsBetween(
  directory: Directory,
  before: Snapshot | undefined,
  after: Snapshot,
): HistoryEvent[] {
  const { entry, session } = after;
  const events: HistoryEvent[] = before
    ? changesBetween(directory, before, after)
    : [
        {
          kind: 'BOOKED',
          span: spanOf(session),
          practitioner: practitionerName(directory, session.practitionerId),
          inSeries: entry.seriesId !== null,
        },
      ];
  if (session.squeezeIn && !before?.session.squeezeIn) events.push({ kind: 'SQUEEZED_IN' });

  const from = before?.entry.status ?? 'BOOKED';
  if (entry.status === 'CANCELLED') {
    const cancellation = cancellationOf(entry);
    const isKnown =
      from === 'CANCELLED' &&
      JSON.stringify(cancellationOf(before!.entry)) === JSON.stringify(cancellation);
    if (!isKnown) events.push(cancellation);
  } else if (entry.status !== from) events.push({ kind: 'STATUS', from, to: entry.status });
  return events;
}

function changesBetween(directory: Directory, before: Snapshot, after: Snapshot): HistoryEvent[] {
  const events: HistoryEvent[] = [];
  const [from, to] = [spanOf(before.session), spanOf(after.session)];
  if (from.start !== to.start || from.end !== to.end) events.push({ kind: 'MOVED', from, to });

  const [was, is] = [namedFields(directory, before), namedFields(directory, after)];
  for (const field of ['Practitioner', 'Service', 'Room', 'Mode', 'Note'] as const) {
    if (was[field] !== is[field])
      events.push({ kind: 'CHANGED', field, from: was[field], to: is[field] });
  }
  const { price, caseId, clientReached } = after.entry;
  if (caseId !== before.entry.caseId)
    events.push({ kind: 'CASE', had: before.entry.caseId !== null, has: caseId !== null });
  if (price !== before.entry.price)
    events.push({ kind: 'REPRICED', from: before.entry.price, to: price });
  if (clientReached !== before.entry.clientReached)
    events.push({ kind: 'REACHED', reached: clientReached });
  return events;
}

/** Whether other features may have to act on it, as billing does when a visit is completed. */
export function concernsOthers(event: HistoryEvent): boolean {
  if (event.kind === 'CHANGED') return event.field !== 'Room' && event.field !== 'Note';
  return event.kind !== 'REACHED' && event.kind !== 'SQUEEZED_IN';
}

function namedFields(directory: Directory, { entry, session }: Snapshot) {
  return {
    Practitioner: practitionerName(directory, session.practitionerId),
    Service: knownService(directory, session.serviceId).name,
    Room: directory.rooms.get(session.roomId ?? '')?.name ?? null,
    Mode: MODE_NAMES[session.mode],
    Note: entry.note,
  };
}

function spanOf({ start, end }: Span): Span {
  return { start, end };
}

function cancellationOf({
  cancelledBy: by,
  cancellationReason: reason,
  cancelledLate: late,
  feeWaived,
}: Entry): HistoryEvent {
  return { kind: 'CANCELLED', by, reason, late, feeWaived };
}

export function describeEvent(
  event: HistoryEvent,
  reader: Pick<Directory, 'clock' | 'locale'> & { currency: string },
): string {
  const money = (amount: number): string => formatMoney(amount, reader.currency, reader.locale);
  switch (event.kind) {
    case 'BOOKED':
      return `Booked${event.inSeries ? ' in a series' : ''} with ${event.practitioner} for ${describeSpan(reader, event.span)}`;
    case 'MOVED':
      return `Moved from ${describeSpan(reader, event.from)} to ${describeSpan(reader, event.to)}`;
    case 'CHANGED':
      if (event.from === null) return `${event.field} added: ${event.to}`;
      if (event.to === null) return `${event.field} removed: ${event.from}`;
      return `${event.field} changed from “${event.from}” to “${event.to}”`;
    case 'REPRICED':
      return `Price changed from ${money(event.from)} to ${money(event.to)}`;
    case 'STATUS':
      return `Status changed from ${STATUS_NAMES[event.from]} to ${STATUS_NAMES[event.to]}`;
    case 'CANCELLED': {
      const by = event.by === 'CLINIC' ? 'clinic' : 'client';
      const what = `Cancelled${event.late ? ' late' : ''} by the ${by}${event.feeWaived ? ', no fee' : ''}`;
      return event.reason ? `${what}: ${event.reason}` : what;
    }
    case 'CASE':
      if (!event.has) return 'Taken off its case';
      return event.had ? 'Moved to another case' : 'Put on a case';
    case 'REACHED':
      return event.reached ? 'Client reached' : 'No longer marked as reached';
    case 'SQUEEZED_IN':
      return 'Squeezed in over another appointment';
  }
}
