import { sql } from 'kysely';
import type { NotReached } from '../../../../shared/contract/automatic-mail.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { Prospects } from './why-not-reached.ts';

/** A confirmation that went within this time of the appointment is as good as a reminder. */
const FRESH_DAYS = 4;

type Contact = Pick<NotReached, 'phones'> & Pick<Prospects, 'outcomes'>;

/** For each appointment, what was last sent about it, and the numbers to ring. */
export async function readContact(
  { db }: ClinicContext,
  ids: string[],
): Promise<Map<string, Contact>> {
  const { rows } = await sql<Contact & { id: string }>`
    select a.id,
      array(
        select case when m.state = 'QUEUED' and m.reason is not null then 'DELAYED' else m.state::text end
        from mails m
        where m.client_id = a.client_id and m.created_at = last.at and m.kind::text = last.kind::text
          -- A mail about several appointments names only the first.
          and (m.kind <> 'REMINDER' or m.appointment_id = a.id)
      ) as outcomes,
      (
        select coalesce(jsonb_agg(jsonb_build_object('phone', phone, 'of', name) order by place, name), '[]')
        from (
          values (c.phone, null, 1), (c.other_phone, null, 2)
          union all
          select coalesce(contact.phone, relative.phone),
            coalesce(contact.name, concat_ws(' ', relative.first_name, relative.last_name)), 3
          from relations r
          left join contacts contact on contact.id = r.relative_contact_id
          left join clients relative on relative.id = r.relative_client_id
          where r.client_id = c.id and (r.gets_reminders or r.is_guardian)
            and not coalesce(contact.archived, relative.deceased)
        ) as numbers (phone, name, place)
        where phone is not null and not c.deceased
      ) as phones
    from appointments a
    join sessions s on s.id = a.session_id
    join clients c on c.id = a.client_id
    left join lateral (
      select at, kind from automatic_mails
      where appointment_id = a.id and start = s.start and kind <> 'CANCELLATION'
        and (kind = 'REMINDER' or at > s.start - make_interval(days => ${FRESH_DAYS}))
      order by at desc limit 1
    ) as last on true
    where a.id = any(${ids}::uuid[])
  `.execute(db);
  return new Map(rows.map((row) => [row.id, row]));
}
