import * as z from 'zod';
import { ASKED_MEASURES } from '../adherence/questionnaires.ts';
import { PSFS_ACTIVITIES } from '../outcome-measures.ts';
import { endpoint } from './endpoint.ts';
import { ById, CalendarDate, clearable, Id, pageOf, requiredText, Version } from './fields.ts';

const QUESTIONNAIRE_LIMITS = { everyDays: 365, activityLength: 100 } as const;

const ACTIVITY_COUNT = `Name ${PSFS_ACTIVITIES.least} to ${PSFS_ACTIVITIES.most} activities`;
const EveryDays = z.int().min(1).max(QUESTIONNAIRE_LIMITS.everyDays, 'Ask at least once a year');

const Schedule = z.object({
  id: Id,
  clientId: Id,
  caseId: Id.nullable(),
  measure: z.enum(ASKED_MEASURES),
  activities: z.array(z.string()).nullable(),
  everyDays: z.int(),
  startsOn: z.string(),
  endsOn: z.string().nullable(),
  stopped: z.boolean(),
  /** Of the latest answer. */
  answeredOn: z.string().nullable(),
  /** Today or earlier while it waits for an answer. Null once it is stopped, over or discharged. */
  nextOn: z.string().nullable(),
  version: Version,
});
export type Schedule = z.output<typeof Schedule>;

export const listSchedules = endpoint({
  method: 'GET',
  path: 'clients/:id/questionnaires',
  summary: 'The outcome questionnaires that a client is or was asked in the portal',
  permission: 'clinical.read',
  input: ById,
  output: pageOf(Schedule),
  reads: ['outcomes', 'cases'],
});

export const createSchedule = endpoint({
  method: 'POST',
  path: 'clients/:id/questionnaires',
  summary: 'Ask a client for a score every so many days, until a date or the case’s discharge',
  permission: 'clinical.write',
  input: ById.extend({
    measure: z.enum(ASKED_MEASURES),
    /** Only for PSFS. */
    activities: z
      .array(requiredText(QUESTIONNAIRE_LIMITS.activityLength))
      .min(PSFS_ACTIVITIES.least, ACTIVITY_COUNT)
      .max(PSFS_ACTIVITIES.most, ACTIVITY_COUNT)
      .optional(),
    everyDays: EveryDays,
    /** By default, today. */
    startsOn: clearable(CalendarDate),
    endsOn: clearable(CalendarDate),
    caseId: clearable(Id),
  }),
  output: Schedule,
  changes: ['outcomes'],
});

export const updateSchedule = endpoint({
  method: 'PATCH',
  path: 'questionnaires/:id',
  summary: 'Change how often or how long a questionnaire is asked; stop or resume it',
  permission: 'clinical.write',
  input: ById.extend({
    everyDays: EveryDays.optional(),
    endsOn: clearable(CalendarDate),
    stopped: z.boolean().optional(),
    version: Version.optional(),
  }),
  output: Schedule,
  changes: ['outcomes'],
});
