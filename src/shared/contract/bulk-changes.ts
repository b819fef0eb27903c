import * as z from 'zod';
import { LIMITS } from '../limits.ts';
import { Appointment, Move, StatusChange, Warning } from './diary.ts';
import { endpoint } from './endpoint.ts';
import { Id } from './fields.ts';

const Ids = z.array(Id).min(1).max(LIMITS.seriesOccurrences);

/** A bulk call does what it can. Those that already were as asked are in neither list. */
export const BulkResult = z.object({
  changed: z.array(Appointment),
  refused: z.array(z.object({ id: Id, message: z.string() })),
});
export type BulkResult = z.output<typeof BulkResult>;

/** For a sick day: `{ ids, status: 'CANCELLED', cancelledBy: 'CLINIC' }`, which charges no fee. */
export const setStatuses = endpoint({
  method: 'POST',
  path: 'appointments/bulk/status',
  summary: 'Set the status of many appointments',
  permission: 'diary.write',
  input: StatusChange.extend({ ids: Ids }),
  output: BulkResult,
  changes: ['diary'],
});

export const undoStatuses = endpoint({
  method: 'POST',
  path: 'appointments/bulk/undo-status',
  summary: 'Give each appointment the status that it had before its last change of status',
  permission: 'diary.write',
  input: z.object({ ids: Ids, squeezeIn: z.boolean().optional() }),
  output: BulkResult,
  changes: ['diary'],
});

export const putOnCase = endpoint({
  method: 'POST',
  path: 'appointments/bulk/case',
  summary: 'Put appointments on their client’s case, or with null take them off theirs',
  permission: 'diary.write',
  input: z.object({ ids: Ids, caseId: Id.nullable() }),
  output: BulkResult,
  changes: ['diary'],
});

/** A class moves whole when all its attendees are given the same move. Undo is the reverse moves. */
export const moveAppointments = endpoint({
  method: 'POST',
  path: 'appointments/bulk/move',
  summary: 'Move or reassign many appointments',
  permission: 'diary.write',
  input: z.object({
    moves: z
      .array(Move.extend({ id: Id }))
      .min(1)
      .max(LIMITS.seriesOccurrences),
  }),
  output: BulkResult.extend({
    /** About the new times of those that moved. */
    warnings: z.array(Warning.extend({ id: Id })),
  }),
  changes: ['diary'],
});
