export { calendarEvent } from './appointments/calendar.ts';
export { confirmAtOnce } from './appointments/confirm-at-once.ts';
export { APPOINTMENT_LINK } from './appointments/link.ts';
export { calledName } from './compose.ts';
export { automaticMail } from './routes.ts';
