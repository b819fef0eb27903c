// What a client reports from home, and reads back of it.
import * as z from 'zod';
import { SKIP_REASONS } from '../adherence/skip-reasons.ts';
import { DOSAGE_LIMITS } from '../exercise-terms.ts';
import { endpoint } from './endpoint.ts';
import { clearable, Id, Instant, text } from './fields.ts';
import { PROGRAMME_LIMITS } from './programmes.ts';

export const LOG_LIMITS = {
  commentLength: 1000,
  /** Of one programme. */
  logsADay: 30,
  /** How far a device's clock may run ahead. */
  clockMinutes: 10,
  recentDays: 14,
} as const;

export const Pain = z.int().min(0).max(10);

const LoggedExercise = z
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
