-- Says what each clinic may have to send, so that the minute's round of many clinics skips the rest.
drop function clinics_with_timely_mail;
create function clinics_with_timely_mail(at timestamptz, since timestamptz, horizon timestamptz)
returns table (clinic_id uuid, has_news boolean, has_visits boolean, has_programmes boolean)
language sql stable security definer set search_path = public, pg_temp as $$
  select c.id,
    exists (select from appointment_notices n where n.clinic_id = c.id and n.due_at <= at offset 0),
    exists (
      select from sessions s
      where s.clinic_id = c.id and s.live and s.start > at and s.start <= horizon offset 0),
    exists (
      select from programmes p
      where p.clinic_id = c.id and p.updated_at >= since and p.status = 'ACTIVE' and not exists (
        select from automatic_mails m
        where m.clinic_id = c.id and m.programme_id = p.id and m.kind = 'PROGRAMME')
      offset 0)
  from clinics c
$$;
