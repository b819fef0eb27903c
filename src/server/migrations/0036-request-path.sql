-- What runs on every request is PL/pgSQL, which keeps its plans. An SQL function is planned at each call.

create or replace function memberships_of(member uuid)
returns table (
  id uuid, clinic_id uuid, clinic_name text, role member_role,
  approval_status approval_status, active boolean, requires_two_factor boolean
)
language plpgsql stable security definer set search_path = public, pg_temp as $$
begin
  return query
    select m.id, m.clinic_id, c.name, m.role, m.approval_status, m.active,
      coalesce(r.requires_two_factor, false)
    from memberships m join clinics c on c.id = m.clinic_id
    left join security_rules r on r.clinic_id = m.clinic_id
    where m.user_id = member
    order by m.created_at, m.role;
end $$;

create or replace function idle_minutes_of(member uuid) returns integer
language plpgsql stable security definer set search_path = public, pg_temp as $$
begin
  return (
    select min(r.idle_minutes) from memberships m join security_rules r using (clinic_id)
    where m.user_id = member and m.active and m.approval_status <> 'REJECTED'
  );
end $$;

-- It has not expired, been idle too long or lost its last token.
create function login_is_live(login logins, at timestamptz) returns boolean
language plpgsql stable as $$
declare
  -- Without an idle time-out this is null, which `least` passes over.
  idle_until constant timestamptz :=
    login.last_active_at + idle_minutes_of(login.user_id) * interval '1 minute';
begin
  return least(login.expires_at, idle_until) > at
    and exists (select from refresh_tokens where login_id = login.id);
end $$;

-- Until the transaction ends, row-level security shows this clinic's rows. Gives its settings.
create function enter_clinic(entered uuid) returns json language plpgsql as $$
begin
  perform set_config('app.clinic_id', entered::text, true);
  -- Zone and currency are unset only while a new clinic is pending, with no diary or prices yet.
  return (
    select json_build_object(
      'id', id, 'name', name, 'timeZone', coalesce(time_zone, 'UTC'),
      'currency', coalesce(currency, 'EUR'), 'locale', coalesce(locale, 'en-GB'), 'country', country)
    from clinics where id = entered
  );
end $$;

-- Enters the clinic, and gives the member's standing there. No row if the login no longer holds.
create function admit_login(claimed_login uuid, claimed_clinic uuid, claimed_member uuid, at timestamptz)
returns table (
  clinic json, last_active_at timestamptz, user_id uuid, role member_role,
  approval_status approval_status, own_takings_only boolean, export_withheld boolean,
  lacks_two_factor boolean
)
language plpgsql as $$
declare
  settings constant json := enter_clinic(claimed_clinic);
begin
  return query
    select settings, l.last_active_at, l.user_id, m.role, m.approval_status, m.own_takings_only,
      m.export_withheld, coalesce(r.requires_two_factor, false) and u.totp_secret is null
    from logins l
    join users u on u.id = l.user_id
    join memberships m on m.id = claimed_member
    left join security_rules r on r.clinic_id = m.clinic_id
    where l.id = claimed_login and login_is_live(l, at)
      and m.active and m.approval_status <> 'REJECTED'
      and exists (select from refresh_tokens t where t.login_id = l.id and t.membership_id = m.id);
end $$;

-- The best plan depends on the clinic's size and on what was typed, so none is kept.
alter function search_clients set plan_cache_mode = force_custom_plan;
