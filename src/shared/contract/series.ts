// A series is made by `bookAppointment` with an `rrule`. "Only this one" is `updateAppointment`
// or `setStatus`. The calls here take one occurrence's id, and reach the others from it.
import * as z from 'zod';
import { BulkResult } from './bulk-changes.ts';
import { CancellationDetails, Move, Occurrence } from './diary.ts';
import { endpoint } from './endpoint.ts';
import { clearable, Id, QueryBoolean, queryList, QueryNumber, text, Version } from './fields.ts';

export const SERIES_SCOPES = ['FOLLOWING', 'ALL'] as const;
export type SeriesScope = (typeof SERIES_SCOPES)[number];

/**
 * `start` and `end` are this occurrence's new ones. The others take the same time of day and
 * length, and shift by as many days. In a query, `roomId: ''` means no room, and `caseId: ''` no case.
 */
export const SeriesChange = Move.extend({
  id: Id,
  scope: z.enum(SERIES_SCOPES),
  serviceId: Id.optional(),
  caseId: clearable(Id),
  /**
   * The weekdays from now on, in the same weeks. A dropped day moves to an added one; beyond that,
   * occurrences are added, or cancelled without a fee and taken out of the series.
   */
  weekdays: queryList(QueryNumber.int().min(1).max(7))
    .refine((days) => days.length > 0, 'Choose at least one day')
    .optional(),
  /** Also bring back into line those that were moved by themselves. */
  includeMoved: QueryBoolean.optional(),
  squeezeIn: QueryBoolean.optional(),
});
export type SeriesChange = z.output<typeof SeriesChange>;

/** `start` and `end` are the times after the change. */
export const PlannedOccurrence = Occurrence.extend({
  action: z.enum(['CHANGE', 'ADD', 'REMOVE', 'KEEP']),
  /** Null for one that a preview would add. */
  appointmentId: Id.nullable(),
  previousStart: z.string().nullable(),
  /** Why a KEEP is left alone. ATTENDED is arrived or completed; CANCELLED includes no-shows. */
  keptBecause: z.enum(['MOVED', 'ATTENDED', 'CANCELLED', 'INVOICED', 'PAST']).nullable(),
});
export type PlannedOccurrence = z.output<typeof PlannedOccurrence>;

const SeriesPlan = z.object({ occurrences: z.array(PlannedOccurrence) });
export type SeriesPlan = z.output<typeof SeriesPlan>;

export const previewSeriesChange = endpoint({
  method: 'GET',
  path: 'appointments/:id/series/preview',
  summary: 'What a change would do to each occurrence of a series; saves nothing',
  permission: 'diary.read',
  input: SeriesChange,
  output: SeriesPlan,
  reads: ['diary', 'schedule', 'cases', 'billing'],
});

export const changeSeries = endpoint({
  method: 'PATCH',
  path: 'appointments/:id/series',
  summary: 'Change this and the following occurrences, or all; one clash refuses the whole change',
  permission: 'diary.write',
  input: SeriesChange.extend({ note: clearable(text(2000)), version: Version.optional() }),
  output: SeriesPlan,
  changes: ['diary'],
});

/** Leaves those that were attended or invoiced, or are past. Undo with `undoStatuses` on the changed ids. */
export const cancelSeries = endpoint({
  method: 'POST',
  path: 'appointments/:id/series/cancel',
  summary: 'Cancel this and the following occurrences, or all',
  permission: 'diary.write',
  input: CancellationDetails.extend({ id: Id, scope: z.enum(SERIES_SCOPES) }),
  output: BulkResult,
  changes: ['diary'],
});
