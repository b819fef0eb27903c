export { readCourses, type StoredCourse } from './adherence/read-courses.ts';
export { flagSession } from './flags/flag-session.ts';
export { selectFlagged } from './flags/select-flagged.ts';
export { recordAnswer } from './questionnaires/answer.ts';
export { createSchedule } from './questionnaires/schedules.ts';
export { exerciseLogs } from './routes.ts';
