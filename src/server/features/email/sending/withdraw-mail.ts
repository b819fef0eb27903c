import { sql, type ExpressionOrFactory, type SqlBool } from 'kysely';
import type { MailKind } from '../../../../shared/mail-kinds.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { anyOf } from '../../../platform/database/any-of.ts';
import type { DB } from '../../../platform/database/tables.ts';

export interface Withdrawn {
  id: string;
  appointmentId: string | null;
  kind: MailKind;
}

/** Stops the chosen mails that have not left. A failed one can then not be tried again. */
export async function withdraw(
  { db, announce }: ClinicContext,
  chosen: ExpressionOrFactory<DB, 'mails', SqlBool>,
  reason: string,
): Promise<Withdrawn[]> {
  const withdrawn = await db
    .updateTable('mails')
    .set({ state: 'WITHDRAWN', nextTryAt: null, reason })
    .where('state', 'in', ['QUEUED', 'FAILED'])
    .where(chosen)
    .returning(['id', 'appointmentId', 'kind'])
    .execute();
  if (withdrawn.length === 0) return [];
  const ids = withdrawn.map(({ id }) => id);
  await db.deleteFrom('mailContents').where('mailId', '=', anyOf(ids)).execute();
  await announce(['email']);
  return withdrawn;
}

/** For appointments that have moved or are off, so that no stale mail follows an outage. */
export async function withdrawMail(
  ctx: ClinicContext,
  { appointmentIds, kinds }: { appointmentIds: string[]; kinds: MailKind[] },
): Promise<Withdrawn[]> {
  if (appointmentIds.length === 0) return [];
  return withdraw(
    ctx,
    sql`appointment_id = any(${appointmentIds}::uuid[]) and kind = any(${kinds}::mail_kind[])`,
    'The appointment changed before this was sent.',
  );
}
