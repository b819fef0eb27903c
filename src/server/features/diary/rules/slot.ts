import type { Mode } from '../../../../shared/contract/services.ts';
import type { Buffers, Span } from './spans.ts';

/** Where, when and what: all of a session but its people. */
export interface Slot extends Span, Buffers {
  practitionerId: string;
  serviceId: string;
  roomId: string | null;
  mode: Mode;
  capacity: number;
}

/** Only the slot's own fields, in a fixed order. */
export function slotOf(from: Slot): Slot {
  const { start, end, practitionerId, serviceId, roomId, mode, capacity } = from;
  const { bufferBeforeMinutes, bufferAfterMinutes } = from;
  return {
    start,
    end,
    practitionerId,
    serviceId,
    roomId,
    mode,
    capacity,
    bufferBeforeMinutes,
    bufferAfterMinutes,
  };
}

export function slotKey(slot: Slot): string {
  return Object.values(slotOf(slot)).join();
}

export function isSameSlot(a: Slot, b: Slot): boolean {
  return slotKey(a) === slotKey(b);
}
