import { sql } from 'kysely';
import { memberName } from '../../../platform/database/member-name.ts';
import { seesMail } from '../../email/index.ts';
import { at, type Source } from '../source.ts';

interface Exchange {
  count: number;
  author: string | null;
  words: string;
}

/** Messages that follow each other closely are one entry, which shows the last of them. */
const messages: Source<Exchange> = {
  kind: 'MESSAGE',
  rows: (clientId) => sql`
    select distinct on (exchange) id, ${at('sent_at')}, count(*) over (partition by exchange) as count,
      ${memberName('author_id')} as author, coalesce(nullif(left(text, 200), ''), file_name) as words
    from (
      select *, count(*) filter (where pause > interval '12 hours') over (order by position) as exchange
      from (
        select *, sent_at - lag(sent_at) over (order by position) as pause
        from messages where client_id = ${clientId} and not withdrawn) paced
    ) grouped
    order by exchange, position desc`,
  words: ({ count, author, words }) => ({
    title: count === 1 ? 'Message' : `${count} messages`,
    detail: `${author ?? 'From the portal'}: ${words}`,
  }),
};

const FLAGS: Record<string, string> = { QUEUED: 'Not sent yet', FAILED: 'Failed' };

const mails: Source<{ channel: string; state: string; subject: string; recipient: string }> = {
  kind: 'MAIL',
  rows: (clientId, { actor }) => sql`
    select id, ${at('coalesce(sent_at, created_at)')}, channel, state, subject, recipient
    from mails where client_id = ${clientId} and state <> 'WITHDRAWN' and ${seesMail(actor)}`,
  words: ({ channel, state, subject, recipient }) => ({
    title: `${channel === 'SMS' ? 'Text message' : 'E-mail'} to ${recipient}`,
    detail: subject,
    flag: FLAGS[state],
  }),
};

export const CORRESPONDENCE: Source[] = [messages, mails];
