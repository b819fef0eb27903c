export { assertPractitioners } from './assert-practitioners.ts';
export { addClosedDays } from './closed-days/add-closed-days.ts';
export { setHoursException } from './hours/set-hours-exception.ts';
export { setWeeklyHours } from './hours/set-weekly-hours.ts';
export { createRoom } from './rooms/create-room.ts';
export { schedule } from './routes.ts';
export { createTimeOff } from './time-off/create-time-off.ts';
export { addImportedTimeOff, removeImportedTimeOff } from './time-off/imported-time-off.ts';
