import type { SelectQueryBuilder } from 'kysely';
import type { AuditFilters } from '../../../shared/contract/audit.ts';
import { badInput } from '../../../shared/errors.ts';
import { wallClockInstant } from '../../../shared/time.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { DB } from '../../platform/database/tables.ts';

/** The ids of the entries that pass the filters, newest first. */
export function matchingEntries(
  { db, clinic }: ClinicContext,
  { actorId, action, subjectId, from, to }: AuditFilters,
): SelectQueryBuilder<DB, 'auditLog', { id: number }> {
  if (from && to && to < from) throw badInput('to', 'The last day cannot be before the first.');
  const instant = (date: string, time: string): string =>
    wallClockInstant(date, time, clinic.timeZone).toString();

  let query = db
    .selectFrom('auditLog')
    .select('id')
    .where((eb) => eb.and({ action, subjectId }))
    .orderBy('id', 'desc');
  if (from) query = query.where('at', '>=', instant(from, '00:00'));
  if (to) query = query.where('at', '<', instant(to, '24:00'));
  if (!actorId) return query;
  const user = db.selectFrom('memberships').select('userId').where('id', '=', actorId);
  const theirRoles = db.selectFrom('memberships').select('id').where('userId', 'in', user);
  return query.where('actorId', 'in', theirRoles);
}
