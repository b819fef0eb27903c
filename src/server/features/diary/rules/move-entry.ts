import { isLive, STATUS_NAMES } from '../../../../shared/appointment-status.ts';
import { conflict, type ApiError } from '../../../../shared/errors.ts';
import { knownService, type Directory } from './directory.ts';
import type { Draft, OnOverlap } from './draft.ts';
import type { Entry } from './entry.ts';
import { isSameSlot, type Slot } from './slot.ts';
import { clashError } from './wording.ts';

/** What took place, or did not, stays where it was. */
export function whyFixed({ status }: Entry): ApiError | undefined {
  if (isLive(status) && status !== 'COMPLETED') return undefined;
  return conflict(
    'NOT_MOVABLE',
    `This appointment is marked “${STATUS_NAMES[status]}”. Take that back before moving it.`,
  );
}

/** An appointment takes the price of the service that it changes to. */
export function pricedFor(directory: Directory, entry: Entry, from: Slot, to: Slot): Entry {
  if (from.serviceId === to.serviceId) return entry;
  const { price, taxRate } = knownService(directory, to.serviceId);
  return { ...entry, price, taxRate };
}

/** Moves one appointment in a draft, or returns why not. */
export function moveEntry(
  directory: Directory,
  draft: Draft,
  entry: Entry,
  slot: Slot,
  overlap: OnOverlap,
): ApiError | undefined {
  const session = draft.sessionOf(entry);
  if (isSameSlot(session, slot)) {
    draft.update(entry);
    return undefined;
  }
  const fixed = whyFixed(entry);
  if (fixed) return fixed;
  const isShared = session.scheduled || session.attendees.length > 1;
  if (isShared && draft.classAt(slot) === session) {
    return conflict(
      'PART_OF_CLASS',
      'The length, room and mode belong to the whole class. Change the class itself.',
    );
  }
  const obstacles = draft.place(entry, slot, overlap);
  return obstacles.length > 0 ? clashError(directory, obstacles) : undefined;
}
