// What the team sees of clients' exercise at home.
import * as z from 'zod';
import { Dosage } from '../dosage.ts';
import { endpoint } from './endpoint.ts';
import { AdherenceDay, LoggedExercise, Reading } from './exercise-logs.ts';
import { ById, Id, ListQuery, Nothing, pageOf } from './fields.ts';

export const FLAGS_AT_ONCE = 500;

const Adherence = z.object({ today: z.string(), days: z.array(AdherenceDay) });
export type Adherence = z.output<typeof Adherence>;

export const readAdherence = endpoint({
  method: 'GET',
  path: 'programmes/:id/adherence',
  summary: 'The sessions due and done on each day of a programme, for up to a year',
  permission: 'programmes.read',
  input: ById,
  output: Adherence,
  reads: ['logs', 'programmes'],
});

const SessionLog = z.object({
  id: Id,
  doneAt: z.string(),
  versionNumber: z.int(),
  pain: z.int().nullable(),
  comment: z.string().nullable(),
  flagged: z.boolean(),
  /** The address that sent it, where that is not the client's own. */
  sentBy: z.string().nullable(),
  exercises: z.array(z.object({ ...LoggedExercise.shape, name: z.string(), prescribed: Dosage })),
});
export type SessionLog = z.output<typeof SessionLog>;

export const listLogs = endpoint({
  method: 'GET',
  path: 'programmes/:id/logs',
  summary: 'A programme’s sessions, the latest first: done against prescribed, pain and comments',
  permission: 'clinical.read',
  input: ListQuery.omit({ search: true }).extend({
    id: Id,
    /** `remarks` keeps those with a comment, a skipped exercise or a flag. */
    show: z.enum(['all', 'remarks']).default('all'),
  }),
  output: pageOf(SessionLog),
  reads: ['logs', 'library'],
});

const PainHistory = z.object({
  threshold: z.int(),
  /** Each day's highest, oldest first. */
  readings: z.array(Reading),
});
export type PainHistory = z.output<typeof PainHistory>;

export const readPain = endpoint({
  method: 'GET',
  path: 'programmes/:id/pain',
  summary: 'The pain reported after a programme’s sessions, and the threshold that flags it',
  permission: 'clinical.read',
  input: ById,
  output: PainHistory,
  reads: ['logs'],
});

export const setPainThreshold = endpoint({
  method: 'PUT',
  path: 'programmes/:id/pain-threshold',
  summary: 'Set the pain at which a programme’s next sessions flag the client',
  permission: 'clinical.write',
  input: ById.extend({ threshold: z.int().min(1).max(10) }),
  output: PainHistory,
  changes: ['logs'],
});

/** A client's flags that nobody has marked as seen, told by the one with the highest pain. */
export const FlaggedClient = z.object({
  clientId: Id,
  clientName: z.string(),
  flagIds: z.array(Id),
  /** Null when it came from a questionnaire. */
  programmeId: Id.nullable(),
  reportedAt: z.string(),
  pain: z.int(),
  threshold: z.int().nullable(),
  roseFrom: z.int().nullable(),
  comment: z.string().nullable(),
});
export type FlaggedClient = z.output<typeof FlaggedClient>;

export const listFlaggedClients = endpoint({
  method: 'GET',
  path: 'pain-flags',
  summary: 'Clients flagged for pain, the highest first',
  permission: 'clinical.read',
  input: ListQuery.omit({ search: true }).extend({
    clientId: Id.optional(),
    /** `mine` keeps the caller's clients, and those who have no active practitioner. */
    whose: z.enum(['mine', 'all']).default('all'),
  }),
  output: pageOf(FlaggedClient),
  reads: ['logs', 'clients', 'cases'],
});

export const markFlagsSeen = endpoint({
  method: 'POST',
  path: 'pain-flags/seen',
  summary: 'Mark pain flags as seen, or as not seen after all',
  permission: 'clinical.write',
  input: z.object({
    ids: z.array(Id).min(1).max(FLAGS_AT_ONCE),
    seen: z.boolean().default(true),
  }),
  output: Nothing,
  changes: ['logs'],
});
