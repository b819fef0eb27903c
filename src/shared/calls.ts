// What the server and both browsers of a video call agree on. The portal imports it, so no zod.

export const CALL_LIMITS = {
  opensMinutesBefore: 15,
  closesMinutesAfter: 60,
  passMinutes: 2,
  /** Of one part of a signal. At three bytes each it still fits a frame, and so a NOTIFY. */
  partCharacters: 1200,
  partsInASignal: 100,
  partsInAMinute: 600,
} as const;

/** Why a call cannot be joined, by its state. */
export const CLOSED_WORDS = {
  EARLY: `The call opens ${CALL_LIMITS.opensMinutesBefore} minutes before the appointment.`,
  OVER: 'This appointment is over, and its call has closed.',
  CANCELLED: 'This appointment is cancelled, so there is no call.',
  MISSED: 'This appointment is marked as missed, so its call has closed.',
  IN_PERSON: 'This appointment is at the clinic, not by video.',
  CLASS: 'A call joins two people, so a class has none. The clinic sends its own link for a class.',
} as const;

export const CALL_SOCKET_PATH = '/v1/calls/signals';

export type Side = 'PRACTITIONER' | 'CLIENT';

/** A call joins two browsers, so a class has none. */
export function hasCall({ mode, capacity }: { mode: string; capacity: number }): boolean {
  return mode === 'VIDEO' && capacity === 1;
}

/** Below the panel's root. */
export function callPath(appointmentId: string): string {
  return `/appointments/call/${appointmentId}`;
}

/** What a browser sends after its pass. The server hands it on to the seat `to`, unread. */
export interface SignalPart {
  to: string;
  text: string;
  isLast: boolean;
}

export type CallMessage =
  /** The id of the other side's seat, which is new each time that they connect. */
  | { type: 'other'; seatId: string | null }
  | ({ type: 'part'; from: string } & Omit<SignalPart, 'to'>);

/** The close codes after which a browser must not simply connect again. */
export const CALL_CLOSED = { refused: 4403, replaced: 4409, misbehaved: 4400 } as const;
