import * as z from 'zod';
import { AUDIT_ACTIONS, type AuditAction } from '../audit-actions.ts';
import { ROLES } from '../permissions.ts';
import { endpoint } from './endpoint.ts';
import { CalendarDate, Id, ListQuery, Nothing, pageOf, ExportFormat } from './fields.ts';

export const AuditFilters = z.object({
  actorId: Id.optional().describe('A membership. Finds that person in all of their roles.'),
  action: z.enum(Object.keys(AUDIT_ACTIONS) as AuditAction[], 'No such action').optional(),
  subjectId: Id.optional(),
  from: CalendarDate.optional(),
  to: CalendarDate.optional(),
});
export type AuditFilters = z.output<typeof AuditFilters>;

export const AuditEntry = z.object({
  id: z.int(),
  at: z.string(),
  /** Null for the operator, for a sign-up, and for what the server does by itself. */
  actorId: Id.nullable(),
  actorName: z.string().nullable(),
  actorRole: z.enum(ROLES).nullable(),
  action: z.string(),
  subjectId: Id.nullable(),
  /** Of a team member, a room or the clinic; never of a client. */
  subjectName: z.string().nullable(),
  details: z.record(z.string(), z.unknown()).nullable(),
});
export type AuditEntry = z.output<typeof AuditEntry>;

export const listAuditEntries = endpoint({
  method: 'GET',
  path: 'audit-log',
  summary: 'Who did or opened what and when, newest first; `from` and `to` are both included',
  permission: 'audit.read',
  input: ListQuery.omit({ search: true }).extend(AuditFilters.shape),
  output: pageOf(AuditEntry),
});

export const exportAuditLog = endpoint({
  method: 'GET',
  path: 'exports/audit-log',
  summary: 'The audit log as CSV or Excel, with the same filters',
  permission: 'audit.read',
  input: AuditFilters.extend({ format: ExportFormat }),
  output: Nothing,
  download: 'application/octet-stream',
});
