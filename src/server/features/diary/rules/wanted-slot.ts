import type { Move } from '../../../../shared/contract/diary.ts';
import type { Service } from '../../../../shared/contract/services.ts';
import { badInput } from '../../../../shared/errors.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import {
  bookablePractitioner,
  bookableRoom,
  bookableService,
  type Directory,
} from './directory.ts';
import { slotOf, type Slot } from './slot.ts';
import { MINUTE, type Span } from './spans.ts';

export type SlotChange = Move & { serviceId?: string };
export type SlotRequest = Move & { serviceId: string; practitionerId: string; start: string };

/** The slot that a new booking asks for. */
export function newSlot(directory: Directory, request: SlotRequest): Slot {
  const service = bookableService(directory, request.serviceId);
  return {
    ...slotAt(service, Date.parse(request.start), request),
    practitionerId: bookablePractitioner(directory, request.practitionerId),
    roomId: bookableRoom(directory, request.roomId ?? null),
  };
}

/** A service's part of a slot. */
export function slotAt(
  service: Service,
  start: number,
  { end, mode }: Pick<Move, 'end' | 'mode'> = {},
): Omit<Slot, 'practitionerId' | 'roomId'> {
  const { id: serviceId, capacity, bufferBeforeMinutes, bufferAfterMinutes } = service;
  return {
    ...checkedSpan(start, end, service.durationMinutes * MINUTE),
    ...{ serviceId, capacity, bufferBeforeMinutes, bufferAfterMinutes },
    mode: mode ?? service.mode,
  };
}

/** A slot after a change. What stays the same may since have been archived or deactivated. */
export function changedSlot(directory: Directory, slot: Slot, change: SlotChange): Slot {
  const {
    practitionerId = slot.practitionerId,
    roomId = slot.roomId,
    serviceId = slot.serviceId,
  } = change;
  if (practitionerId !== slot.practitionerId) bookablePractitioner(directory, practitionerId);
  if (roomId !== slot.roomId) bookableRoom(directory, roomId);

  const start = change.start === undefined ? slot.start : Date.parse(change.start);
  if (serviceId !== slot.serviceId) {
    return {
      ...slotAt(bookableService(directory, serviceId), start, change),
      practitionerId,
      roomId,
    };
  }
  const span = checkedSpan(start, change.end, slot.end - slot.start);
  return { ...slotOf(slot), ...span, practitionerId, roomId, mode: change.mode ?? slot.mode };
}

function checkedSpan(start: number, sentEnd: string | undefined, usualLength: number): Span {
  const end = sentEnd === undefined ? start + usualLength : Date.parse(sentEnd);
  if (end <= start) throw badInput('end', 'The end must be after the start.');
  if (end - start > LIMITS.appointmentMinutes * MINUTE) {
    throw badInput(
      'end',
      `An appointment can last at most ${LIMITS.appointmentMinutes / 60} hours; check its end.`,
    );
  }
  return { start, end };
}
