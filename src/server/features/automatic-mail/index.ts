export { calendarEvent } from './appointments/calendar.ts';
export { confirmAtOnce } from './appointments/confirm-at-once.ts';
export { APPOINTMENT_LINK } from './appointments/link.ts';
export { automaticMail } from './routes.ts';

// For the demo, which replays the jobs.
export { noteChanges } from './appointments/note-changes.ts';
export { sendNews } from './appointments/send-news.ts';
export { followUp } from './follow-ups/send-follow-up.ts';
export { sendReminders } from './reminders/send-reminders.ts';
export { readSender } from './settings/read-settings.ts';
export { updateAutomaticMail } from './settings/update-settings.ts';
