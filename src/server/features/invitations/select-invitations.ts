import { sql, type SelectQueryBuilder } from 'kysely';
import type { Invitation } from '../../../shared/contract/invitations.ts';
import type { GlobalContext } from '../../platform/context.ts';
import type { DB } from '../../platform/database/tables.ts';

export function selectInvitations({
  db,
  now,
}: GlobalContext): SelectQueryBuilder<DB, 'invitations', Invitation> {
  // A manager who is leaving must not keep a way back in by inviting another address of theirs.
  const expired = sql<boolean>`expires_at <= ${now.toString()} or not exists (
    select from memberships sender
    where sender.id = invited_by and sender.active and sender.approval_status = 'APPROVED')`;
  return db
    .selectFrom('invitations')
    .select(['id', 'email', 'role', 'expiresAt', expired.as('expired')]);
}
