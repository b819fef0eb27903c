import { busySpan, overlaps, type Buffers, type FreeSlot, type Span } from '../../diary/index.ts';

export interface Hold {
  serviceId: string;
  practitionerId: string;
  start: number;
  busy: Span;
}

interface Left {
  open: FreeSlot[];
  ignored: Hold[];
}

/**
 * One week's slots of a service, less those that the clinic's holds (oldest first) keep. Anyone can
 * make a hold, so one is ignored if it would leave a practitioner less than half of their slots.
 * The oldest always counts, or the last free slot could never be held.
 */
export function lessHeld(
  slots: FreeSlot[],
  holds: Hold[],
  service: Buffers & { serviceId: string },
): Left {
  const left: Left = { open: slots, ignored: [] };
  for (const [index, hold] of holds.entries()) {
    const isTheirs = (slot: FreeSlot): boolean => slot.practitionerId === hold.practitionerId;
    const open = left.open.flatMap((slot) => {
      if (!isTheirs(slot)) return [slot];
      if (slot.placesLeft === undefined)
        return overlaps(busySpan(slot, service), hold.busy) ? [] : [slot];
      if (hold.serviceId !== service.serviceId || hold.start !== slot.start) return [slot];
      return slot.placesLeft > 1 ? [{ ...slot, placesLeft: slot.placesLeft - 1 }] : [];
    });
    const leavesEnough = 2 * open.filter(isTheirs).length >= slots.filter(isTheirs).length;
    if (index === 0 || leavesEnough || open.length === left.open.length) left.open = open;
    else left.ignored.push(hold);
  }
  return left;
}
