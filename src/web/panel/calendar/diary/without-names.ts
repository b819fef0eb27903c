import type { Diary } from './entries.ts';

/**
 * The privacy switch. Names are taken out of the data, not covered on the screen, so that no view,
 * tooltip or printout can let one through. Notes go too, because they name people.
 */
export function withoutNames(diary: Diary): Diary {
  const hidden = { clientName: 'Client', clientPhone: null, note: null };
  return {
    ...diary,
    timeOff: diary.timeOff.map((timeOff) => ({ ...timeOff, note: null })),
    sessions: diary.sessions.map((session) => ({
      ...session,
      attendees: session.attendees.map((attendee) => ({ ...attendee, ...hidden })),
    })),
  };
}
