import { sql } from 'kysely';
import type { AuditEntry } from '../../../shared/contract/audit.ts';
import type { ClinicContext } from '../../platform/context.ts';

/**
 * Entries with their names, which come from the team, invitations, rooms and the clinic: never a
 * client. It is apart from finding them, or a late page would look up names for each row it skips.
 */
export async function readEntries(
  { db }: ClinicContext,
  found: { id: number }[],
): Promise<AuditEntry[]> {
  const { rows } = await sql<AuditEntry>`
    with team as (
      select m.id, m.role, u.first_name || ' ' || u.last_name as name
      from memberships m join users u on u.id = m.user_id
    )
    select entry.*, actor.name as actor_name, actor.role as actor_role,
      coalesce(member.name, invitations.email, rooms.name, clinics.name) as subject_name
    from audit_log entry
    left join team actor on actor.id = entry.actor_id
    left join team member on member.id = entry.subject_id
    left join invitations on invitations.id = entry.subject_id
    left join rooms on rooms.id = entry.subject_id
    left join clinics on clinics.id = entry.subject_id
    where entry.id = any(${found.map(({ id }) => id)}::bigint[])
    order by entry.id desc
  `.execute(db);
  return rows;
}
