create type member_role as enum ('MANAGER', 'PRACTITIONER', 'STAFF');
create type approval_status as enum ('PENDING', 'APPROVED', 'REJECTED');
create type code_purpose as enum ('VERIFY_EMAIL', 'RESET_PASSWORD', 'CHANGE_EMAIL');

-- Users, and all that lets them in, belong to no clinic.
create table users (
  id uuid primary key default gen_random_uuid(),
  email text not null unique,
  password_hash text not null,
  must_reset_password boolean not null default false,
  -- The password that a manager or the operator asked to have replaced.
  retired_password_hash text,
  -- A new address whose code has not come back yet.
  pending_email text,
  -- Both are encrypted. Two-factor is on while the first is set.
  totp_secret text,
  pending_totp_secret text,
  -- The 30-second step of the last code accepted: no code works twice.
  last_totp_step integer not null default 0,
  first_name text not null,
  last_name text not null,
  phone text,
  last_membership_id uuid,
  version integer not null default 1,
  created_at timestamptz not null default now()
);

create table recovery_codes (
  user_id uuid not null references users,
  code_hash text not null,
  primary key (user_id, code_hash)
);

-- A registration whose address is not yet verified. It becomes a user only then.
create table signups (
  id bigint generated always as identity primary key,
  email text not null,
  password_hash text not null,
  first_name text not null,
  last_name text not null,
  clinic_name text,
  treats_clients boolean not null default false,
  join_code text,
  role member_role,
  created_at timestamptz not null
);
create index on signups (email);

create table mailed_codes (
  email text not null,
  purpose code_purpose not null,
  code_hash text not null,
  wrong_tries integer not null default 0,
  expires_at timestamptz not null,
  primary key (email, purpose)
);

create table memberships (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid() unique,
  user_id uuid not null references users,
  role member_role not null,
  approval_status approval_status not null,
  -- Came with the clinic's sign-up, and is approved when the clinic is.
  founding boolean not null default false,
  active boolean not null default true,
  title text,
  registration_number text,
  colour text not null,
  version integer not null default 1,
  created_at timestamptz not null default clock_timestamp(),
  primary key (clinic_id, id),
  unique (user_id, clinic_id, role)
);
call restrict_to_clinic('memberships');

create table security_rules (
  clinic_id uuid primary key references clinics,
  requires_two_factor boolean not null default false,
  idle_minutes integer,
  version integer not null
);
call restrict_to_clinic('security_rules');

-- One signed-in device. It holds a refresh token for each membership it has switched to.
create table logins (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users,
  user_agent text not null,
  address text not null,
  created_at timestamptz not null,
  last_active_at timestamptz not null,
  expires_at timestamptz not null
);
create index on logins (user_id);

create table refresh_tokens (
  token_hash text primary key,
  login_id uuid not null references logins on delete cascade,
  membership_id uuid not null references memberships (id)
);
create index on refresh_tokens (login_id);
create index on refresh_tokens (membership_id);

-- So that letting someone back in does not bring their old tokens back to life.
create function revoke_membership_tokens() returns trigger language plpgsql as $$
begin
  delete from refresh_tokens where membership_id = new.id;
  return null;
end $$;
create trigger revoke_tokens after update of active, approval_status on memberships
for each row when (not new.active or new.approval_status = 'REJECTED')
execute function revoke_membership_tokens();

grant select, insert, update, delete
on users, recovery_codes, signups, mailed_codes, logins, refresh_tokens to kinehub_app;

-- Logging in has no clinic yet, and the switcher spans clinics.
create function memberships_of(member uuid)
returns table (
  id uuid, clinic_id uuid, clinic_name text, role member_role,
  approval_status approval_status, active boolean, requires_two_factor boolean
)
language sql stable security definer set search_path = public, pg_temp as $$
  select m.id, m.clinic_id, c.name, m.role, m.approval_status, m.active,
    coalesce(r.requires_two_factor, false)
  from memberships m join clinics c on c.id = m.clinic_id
  left join security_rules r on r.clinic_id = m.clinic_id
  where m.user_id = member
  order by m.created_at, m.role
$$;

-- A login can switch to any of its user's clinics, so the shortest time-out among them applies.
create function idle_minutes_of(member uuid) returns integer
language sql stable security definer set search_path = public, pg_temp
return (
  select min(r.idle_minutes) from memberships m join security_rules r using (clinic_id)
  where m.user_id = member and m.active and m.approval_status <> 'REJECTED'
);
