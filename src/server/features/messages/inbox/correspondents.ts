import { sql } from 'kysely';
import {
  EVERYONE,
  type Conversation,
  type Correspondent,
} from '../../../../shared/contract/messages.ts';
import type { ClinicContext } from '../../../platform/context.ts';

/** The portal logins that are or were linked to a client, and which of them a reply is for. */
export async function readCorrespondents(
  { db }: ClinicContext,
  clientId: string,
): Promise<Pick<Conversation, 'correspondents' | 'replyTo'>> {
  // A child's record often holds a parent's address, so a relative is the better guess.
  const { rows } = await sql<Correspondent & { lastPosition: number | null }>`
    select login.id as login_id, login.email, bool_or(not access.withdrawn) as has_access,
      coalesce(
        (select coalesce(contact.name collate "C", concat_ws(' ', kin.first_name, kin.last_name) collate "C")
          from relations
          left join contacts contact on contact.id = relative_contact_id
          left join clients kin on kin.id = relative_client_id
          where client_id = ${clientId} and is_guardian
            and coalesce(contact.email, kin.email) = login.email
          order by 1 limit 1),
        (select concat_ws(' ', first_name, last_name) collate "C" from clients
          where id = ${clientId} and email = login.email)) as name,
      (select max(position) from messages
        where client_id = ${clientId} and login_id = login.id and not withdrawn) as last_position
    from portal_access access join portal_logins login on login.id = access.login_id
    where access.client_id = ${clientId}
    group by login.id, login.email
    order by last_position desc nulls last, login.email
  `.execute(db);
  return { correspondents: rows, replyTo: defaultRecipient(rows) };
}

/** An answer never passes to another guardian because the one who asked has lost their access. */
function defaultRecipient(
  latestFirst: (Correspondent & { lastPosition: number | null })[],
): string | null {
  const [latest] = latestFirst;
  if (latest?.lastPosition) return latest.hasAccess ? latest.loginId : null;
  const present = latestFirst.filter(({ hasAccess }) => hasAccess);
  return present.length === 1 ? present[0]!.loginId : EVERYONE;
}
