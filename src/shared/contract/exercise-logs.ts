// What a client reports from home, and reads back of it.
import * as z from 'zod';
import { ASKED_MEASURES } from '../adherence/questionnaires.ts';
import { SKIP_REASONS } from '../adherence/skip-reasons.ts';
import { DOSAGE_LIMITS } from '../dosage.ts';
import { PSFS_ACTIVITIES, SCORES } from '../outcome-measures.ts';
import { endpoint } from './endpoint.ts';
import { clearable, Id, Instant, Nothing, text } from './fields.ts';
import { PROGRAMME_LIMITS } from './programmes.ts';

export const LOG_LIMITS = {
  commentLength: 1000,
  /** Of one programme. */
  logsADay: 30,
  /** How far a device's clock may run ahead. */
  clockMinutes: 10,
  recentDays: 14,
} as const;

const Pain = z.int().min(0).max(10);

export const LoggedExercise = z
  .object({
    /** Its place in the version's exercises, from 0. */
    position: z.int().min(0).max(PROGRAMME_LIMITS.exercises),
    /** An exercise without sets has one. */
    setsDone: z.int().min(1).max(DOSAGE_LIMITS.sets).optional(),
    skipped: z.enum(SKIP_REASONS).optional(),
  })
  .refine(
    ({ setsDone, skipped }) => !setsDone !== !skipped,
    'Give either the sets done, or why it was skipped',
  );
export type LoggedExercise = z.output<typeof LoggedExercise>;

const NewLog = z.object({
  /** Made by the device. A log that is sent again is stored once. */
  id: Id,
  programmeId: Id,
  /** The published version that it was done under, which may since have been replaced. */
  versionNumber: z.int32().positive(),
  doneAt: Instant,
  exercises: z.array(LoggedExercise).min(1).max(PROGRAMME_LIMITS.exercises),
  pain: Pain.nullable().optional(),
  comment: clearable(text(LOG_LIMITS.commentLength)),
});
export type NewLog = z.output<typeof NewLog>;

export const LoggedSession = z.object({
  id: Id,
  programmeId: Id,
  /** The clinic's date. */
  doneOn: z.string(),
  /** False when every exercise was skipped. */
  done: z.boolean(),
});
export type LoggedSession = z.output<typeof LoggedSession>;

export const logSession = endpoint({
  method: 'POST',
  path: 'portal/logs',
  summary: 'Report one finished session of a programme; sent again, it is stored once',
  permission: 'portal',
  input: NewLog,
  output: LoggedSession,
  changes: ['logs'],
});

export const listRecentLogs = endpoint({
  method: 'GET',
  path: 'portal/logs',
  summary: `The sessions of the last ${LOG_LIMITS.recentDays} days, oldest first`,
  permission: 'portal',
  input: z.object({ clientId: Id.optional() }),
  output: z.object({ today: z.string(), items: z.array(LoggedSession) }),
});

/** One day's sessions. */
export const AdherenceDay = z.object({
  date: z.string(),
  due: z.int(),
  /** Of those due. */
  done: z.int(),
  /** Beyond those due. They make up for no other day. */
  extra: z.int(),
  /** Left for today, and not yet counted as due. */
  toDo: z.int(),
});
export type AdherenceDay = z.output<typeof AdherenceDay>;

export const Reading = z.object({ date: z.string(), value: z.number() });
export type Reading = z.output<typeof Reading>;

const Progress = z.object({
  today: z.string(),
  days: z.array(AdherenceDay),
  /** After exercise: each day's highest. */
  pain: z.array(Reading),
  /** One for each measure and case, the latest measured first. */
  scores: z.array(z.object({ measure: z.enum(SCORES), readings: z.array(Reading) })),
});
export type Progress = z.output<typeof Progress>;

export const readProgress = endpoint({
  method: 'GET',
  path: 'portal/progress',
  summary: 'A client’s days of exercise, pain and outcome scores over the last year',
  permission: 'portal',
  input: z.object({ clientId: Id }),
  output: Progress,
});

const Questionnaire = z.object({
  id: Id,
  clientId: Id,
  measure: z.enum(ASKED_MEASURES),
  /** Of PSFS. */
  activities: z.array(z.string()).nullable(),
});
export type Questionnaire = z.output<typeof Questionnaire>;

export const listDueQuestionnaires = endpoint({
  method: 'GET',
  path: 'portal/questionnaires',
  summary: 'The outcome questionnaires that wait for an answer',
  permission: 'portal',
  input: z.object({ clientId: Id.optional() }),
  output: z.object({ items: z.array(Questionnaire) }),
});

export const answerQuestionnaire = endpoint({
  method: 'POST',
  path: 'portal/questionnaires/:id/answer',
  summary: 'Answer a questionnaire that is due, which records an outcome',
  permission: 'portal',
  input: z.object({
    id: Id,
    /** One number; for PSFS, one for each activity, in their order. */
    answers: z.array(z.int().min(-10).max(10)).min(1).max(PSFS_ACTIVITIES.most),
  }),
  output: Nothing,
  changes: ['outcomes', 'logs'],
});
