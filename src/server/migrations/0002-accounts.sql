create type member_role as enum ('MANAGER', 'PRACTITIONER', 'STAFF');
create type approval_status as enum ('PENDING', 'APPROVED', 'REJECTED');
create type code_purpose as enum ('VERIFY_EMAIL', 'RESET_PASSWORD');

-- Users, and all that lets them in, belong to no clinic.
create table users (
  id uuid primary key default gen_random_uuid(),
  email text not null unique,
  password_hash text not null,
  must_reset_password boolean not null default false,
  first_name text not null,
  last_name text not null,
  phone text,
  last_membership_id uuid,
  version integer not null default 1,
  created_at timestamptz not null default now()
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

-- One signed-in device. It holds a refresh token for each membership it has switched to.
create table logins (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users,
  user_agent text not null,
  address text not null,
  created_at timestamptz not null,
  expires_at timestamptz not null
);
create index on logins (user_id);

create table refresh_tokens (
  token_hash text primary key,
  login_id uuid not null references logins on delete cascade,
  membership_id uuid not null references memberships (id)
);
create index on refresh_tokens (login_id);

grant select, insert, update, delete
on users, signups, mailed_codes, logins, refresh_tokens to kinehub_app;

-- Logging in has no clinic yet, and the switcher spans clinics.
create function memberships_of(member uuid)
returns table (
  id uuid, clinic_id uuid, clinic_name text, role member_role,
  approval_status approval_status, active boolean
)
language sql stable security definer set search_path = public, pg_temp as $$
  select m.id, m.clinic_id, c.name, m.role, m.approval_status, m.active
  from memberships m join clinics c on c.id = m.clinic_id
  where m.user_id = member
  order by m.created_at, m.role
$$;
