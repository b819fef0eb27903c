import * as z from 'zod';
import { MEASURES, PSFS_ACTIVITIES, SIDES } from '../outcome-measures.ts';
import { endpoint } from './endpoint.ts';
import { CalendarDate, clearable, Id, pageOf, requiredText, text, Version } from './fields.ts';

const LARGEST_VALUE = 1_000_000;
const ACTIVITY_COUNT = `Score ${PSFS_ACTIVITIES.least} to ${PSFS_ACTIVITIES.most} activities`;

const Activity = z.object({ name: requiredText(100), score: z.int().min(0).max(10) });
export type Activity = z.output<typeof Activity>;

const Reading = z.object({
  /** For every measure but PSFS, whose value is the mean of its activities. */
  value: z
    .number()
    .min(-LARGEST_VALUE)
    .max(LARGEST_VALUE)
    .multipleOf(0.01, 'Use at most two decimals')
    .optional(),
  activities: z
    .array(Activity)
    .min(PSFS_ACTIVITIES.least, ACTIVITY_COUNT)
    .max(PSFS_ACTIVITIES.most, ACTIVITY_COUNT)
    .optional(),
  /** These four describe RANGE, STRENGTH and OWN. The name is such as "Knee flexion". */
  name: clearable(text(100)),
  side: clearable(z.enum(SIDES)),
  /** Degrees for RANGE. For STRENGTH: `/5` (the default), `kg`, `N` or `lb`. */
  unit: clearable(text(20)),
  /** Only for OWN, such as a timed walk or swelling. */
  lowerIsBetter: z.boolean().nullable().optional(),
  caseId: clearable(Id),
  /** By default, today. */
  measuredOn: CalendarDate.optional(),
  note: clearable(text(500)),
});

export const NewOutcome = Reading.extend({ measure: z.enum(MEASURES) });
export type NewOutcome = z.output<typeof NewOutcome>;

/** All of a reading that a correction can change. */
export const StoredReading = z.object({
  caseId: Id.nullable(),
  name: z.string().nullable(),
  side: z.enum(SIDES).nullable(),
  unit: z.string().nullable(),
  lowerIsBetter: z.boolean().nullable(),
  value: z.number(),
  activities: z.array(z.object({ name: z.string(), score: z.number() })).nullable(),
  note: z.string().nullable(),
  measuredOn: z.string(),
});

export const Outcome = StoredReading.extend({
  id: Id,
  clientId: Id,
  measure: z.enum(MEASURES),
  /** Null when the client gave it themselves. */
  recordedByName: z.string().nullable(),
  /** Oldest first. */
  corrections: z.array(
    z.object({ earlier: StoredReading, byName: z.string().nullable(), at: z.string() }),
  ),
  removed: z.boolean(),
  version: Version,
});
export type Outcome = z.output<typeof Outcome>;

export const listOutcomes = endpoint({
  method: 'GET',
  path: 'clients/:id/outcomes',
  summary: 'All of a client’s scores and measurements, oldest first; opening them is audited',
  permission: 'clinical.read',
  input: z.object({ id: Id, caseId: Id.optional() }),
  output: pageOf(Outcome),
  reads: ['outcomes'],
});

export const recordOutcome = endpoint({
  method: 'POST',
  path: 'clients/:id/outcomes',
  summary: 'Record a score or a physical measurement',
  permission: 'clinical.write',
  input: NewOutcome.extend({ id: Id }),
  output: Outcome,
  changes: ['outcomes'],
});

export const correctOutcome = endpoint({
  method: 'PATCH',
  path: 'outcomes/:id',
  summary: 'Correct, remove or restore a score or measurement; what it said before is kept',
  permission: 'clinical.write',
  input: Reading.extend({ id: Id, removed: z.boolean().optional(), version: Version.optional() }),
  output: Outcome,
  changes: ['outcomes'],
});
