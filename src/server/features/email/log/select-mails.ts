import { sql, type RawBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { LoggedMail } from '../../../../shared/contract/email.ts';
import { can } from '../../../../shared/permissions.ts';
import type { Actor, Context } from '../../../platform/context.ts';
import { memberName } from '../../../platform/database/member-name.ts';
import type { DB } from '../../../platform/database/tables.ts';
import { BILLING_KINDS } from '../sending/choose-recipients.ts';
import { IS_OUTDATED } from './is-outdated.ts';

export function selectMails({
  db,
  actor,
  now,
}: Context): SelectQueryBuilder<DB, 'mails', LoggedMail> {
  return db
    .selectFrom('mails')
    .select(['id', 'clientId', 'kind', 'channel', 'recipient', 'subject', 'fileNames', 'state'])
    .select(['reason', 'createdAt', 'sentAt', 'nextTryAt'])
    .select([
      memberName('mails.sentBy').as('senderName'),
      sql<string | null>`(
        select concat_ws(' ', first_name, last_name) from clients where id = mails.client_id
      )`.as('clientName'),
      // One that is still queued leaves before the mail that corrects it.
      sql<boolean>`reason is not null
        and (state = 'QUEUED' or (state = 'FAILED' and not ${IS_OUTDATED}))
        and coalesce(useless_after > ${now.toString()}, true)`.as('canRetry'),
    ])
    .where(seesMail(actor));
}

/** A condition on `mails`. Mail about money names amounts and vouchers' codes. */
export function seesMail(actor: Actor): RawBuilder<SqlBool> {
  const isNotBilling = sql<SqlBool>`kind <> all(${BILLING_KINDS}::mail_kind[])`;
  if (!can(actor, 'billing.read')) return isNotBilling;
  return actor.ownTakingsOnly
    ? sql`(${isNotBilling} or sent_by = ${actor.membershipId})`
    : sql`true`;
}
