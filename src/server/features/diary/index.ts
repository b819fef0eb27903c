export { addRecords, type AppointmentRecord } from './appointments/add-records.ts';
export { addCaseLinks } from './appointments/add-case-links.ts';
export { readCalendarHours } from './calendar/read-calendar-hours.ts';
export { diary } from './routes.ts';
export { lockDiary } from './store/locks.ts';
export { addToWaitList } from './wait-list/add-to-wait-list.ts';
