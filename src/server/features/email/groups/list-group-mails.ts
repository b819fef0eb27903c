import { sql, type RawBuilder } from 'kysely';
import type { ListQuery, Page } from '../../../../shared/contract/fields.ts';
import type { GroupMail } from '../../../../shared/contract/group-mail.ts';
import type { MailState } from '../../../../shared/mail-kinds.ts';
import type { Context } from '../../../platform/context.ts';
import { memberName } from '../../../platform/database/member-name.ts';
import { containing, fetchPage } from '../../../platform/database/queries.ts';

function countOf(state: MailState): RawBuilder<number> {
  return sql`(select count(*) from mails where group_id = group_mails.id and state = ${state})`;
}

export function listGroupMails({ db }: Context, list: ListQuery): Promise<Page<GroupMail>> {
  const groups = db
    .selectFrom('groupMails')
    .select(['id', 'subject', 'createdAt', 'stopped'])
    .select([
      memberName('groupMails.sentBy').as('senderName'),
      sql<number>`to_queue + ${countOf('QUEUED')}`.as('waiting'),
      countOf('SENT').as('sent'),
      countOf('FAILED').as('failed'),
      countOf('WITHDRAWN').as('withdrawn'),
    ])
    .$if(Boolean(list.search), (all) => all.where('subject', 'ilike', containing(list.search!)));
  return fetchPage(groups.orderBy('createdAt', 'desc').orderBy('id'), list);
}
