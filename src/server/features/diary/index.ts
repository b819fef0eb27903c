export { addRecords, type AppointmentRecord } from './appointments/add-records.ts';
export { addCaseLinks } from './appointments/add-case-links.ts';
export {
  removeImportedAppointments,
  saveImportedAppointments,
} from './appointments/imported-appointments.ts';
export { readCalendarHours } from './calendar/read-calendar-hours.ts';
export { diary } from './routes.ts';
export { checkDateRange } from './rules/date-range.ts';
export { lockDiary } from './store/locks.ts';
export { addToWaitList } from './wait-list/add-to-wait-list.ts';
export { nextFreedTime, settleFreedTime, type FreedTime } from './wait-list/freed-times.ts';
export { findMatches } from './wait-list/match-wait-list.ts';
export { updateWaitListEntry } from './wait-list/update-entry.ts';

// For clients who book and change their own appointments.
export {
  bookAsClient,
  moveAsClient,
  setStatusAsClient,
  timeTaken,
} from './appointments/as-client.ts';
export { slotFinder } from './availability/slot-finder.ts';
export { oneLine } from './feed/download-feed.ts';
export { isAwaited, isLateToCancel } from './rules/entry.ts';
export type { HistoryEvent } from './rules/history.ts';
export type { FreeSlot } from './rules/free-slots.ts';
export { busySpan, MINUTE, overlaps, toIso, type Buffers, type Span } from './rules/spans.ts';
export { loadVisits } from './store/load-circumstances.ts';
export { loadDirectory } from './store/load-directory.ts';
export { beginChange } from './store/locks.ts';
export { readAppointments, readOneAppointment } from './store/read-views.ts';

// For the dashboard and the reports.
export { ClinicClock } from './rules/clinic-clock.ts';
export { freeSlots } from './rules/free-slots.ts';
export { closedFor, timeOffOf, workingSpans } from './rules/rota.ts';
export { isoSpan } from './rules/spans.ts';
export { suits } from './rules/suits.ts';
export { epochMs, sessionIsShown, sessionOverlaps } from './store/fragments.ts';
export { loadRota } from './store/load-rota.ts';
export { loadTaken } from './store/load-taken.ts';
export { readSessions } from './store/read-views.ts';
export { selectEntries as selectWaitList } from './wait-list/select-entries.ts';
