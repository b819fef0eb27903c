import { sql, type RawBuilder } from 'kysely';
import { notFound } from '../../../shared/errors.ts';
import { can, ROLES } from '../../../shared/permissions.ts';
import type { ClinicContext } from '../../platform/context.ts';

const WRITING_ROLES = ROLES.filter((role) => can({ role, approvalStatus: 'APPROVED' }, 'messages'));

/** A condition on `memberships`: this member can open the messages. */
export const IS_REACHABLE: RawBuilder<boolean> = sql`(memberships.active
  and memberships.approval_status = 'APPROVED' and memberships.role in (${sql.join(WRITING_ROLES)}))`;

export function findColleague(
  { db }: ClinicContext,
  id: string,
): Promise<{ isReachable: boolean }> {
  return db
    .selectFrom('memberships')
    .select(IS_REACHABLE.as('isReachable'))
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('team member'));
}
