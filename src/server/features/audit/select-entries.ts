import { sql, type SelectQueryBuilder } from 'kysely';
import type { AuditEntry, AuditFilters } from '../../../shared/contract/audit.ts';
import { badInput } from '../../../shared/errors.ts';
import { wallClockInstant } from '../../../shared/time.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { DB } from '../../platform/database/tables.ts';

const memberName = (column: string) => sql<string | null>`(
  select u.first_name || ' ' || u.last_name
  from memberships m join users u on u.id = m.user_id where m.id = ${sql.ref(column)})`;

// Names come from these tables alone, so no entry can show a client's.
const SUBJECT_NAME = sql<string | null>`coalesce(
  ${memberName('auditLog.subjectId')},
  (select name collate "default" from rooms where rooms.id = audit_log.subject_id),
  (select name from clinics where clinics.id = audit_log.subject_id))`;

/** The entries that pass the filters, newest first. */
export function selectEntries(
  { db, clinic }: ClinicContext,
  { actorId, action, subjectId, from, to }: AuditFilters,
): SelectQueryBuilder<DB, 'auditLog', AuditEntry> {
  if (from && to && to < from) throw badInput('to', 'The last day cannot be before the first.');
  const instant = (date: string, time: string): string =>
    wallClockInstant(date, time, clinic.timeZone).toString();

  let query = db
    .selectFrom('auditLog')
    .select((eb) => [
      'id',
      'at',
      'actorId',
      'action',
      'subjectId',
      'details',
      memberName('auditLog.actorId').as('actorName'),
      eb
        .selectFrom('memberships')
        .select('role')
        .whereRef('memberships.id', '=', 'auditLog.actorId')
        .as('actorRole'),
      SUBJECT_NAME.as('subjectName'),
    ])
    .where((eb) => eb.and({ action, subjectId }))
    .orderBy('id', 'desc');
  if (from) query = query.where('at', '>=', instant(from, '00:00'));
  if (to) query = query.where('at', '<', instant(to, '24:00'));
  if (actorId) {
    const user = db.selectFrom('memberships').select('userId').where('id', '=', actorId);
    query = query.where(
      'actorId',
      'in',
      db.selectFrom('memberships').select('id').where('userId', 'in', user),
    );
  }
  return query.$castTo<AuditEntry>();
}
