import { NOT_DISPLACED, type Entry } from './entry.ts';
import type { Slot } from './slot.ts';
import { toIso } from './spans.ts';

/** Notes where a bulk move took an appointment from. Moving it back there forgets that. */
export function displace(entry: Entry, from: Slot, to: Slot): Entry {
  if (from.practitionerId === to.practitionerId && from.start === to.start) return entry;
  const { displacedFrom, displacedStart, clientReached } = entry;
  if (displacedFrom === to.practitionerId && Date.parse(displacedStart!) === to.start)
    return { ...entry, ...NOT_DISPLACED };
  return {
    ...entry,
    displacedFrom: from.practitionerId,
    displacedStart: toIso(from.start),
    displacedEnd: toIso(from.end),
    // A client who was told of an earlier move has yet to hear of this one.
    clientReached: clientReached && displacedFrom === null,
  };
}
