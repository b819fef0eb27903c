create extension if not exists btree_gist;
create extension if not exists btree_gin;

-- Every connection of the application takes this role, so row-level security applies to it.
-- Roles belong to the whole server: another database there may have made it already.
do $$
begin
  if not exists (select from pg_roles where rolname = 'kinehub_app') then
    create role kinehub_app nologin;
  end if;
exception when duplicate_object or unique_violation then null;
end $$;

do $$
begin
  set local role kinehub_app;
  reset role;
exception when insufficient_privilege then
  grant kinehub_app to current_user;
end $$;

alter default privileges revoke execute on functions from public;
alter default privileges in schema public grant execute on functions to kinehub_app;

-- Null until a transaction enters a clinic, so a query that forgets to sees nothing.
create function current_clinic_id() returns uuid language sql stable
return nullif(current_setting('app.clinic_id', true), '')::uuid;

-- Call this for each table that has a clinic_id.
create procedure restrict_to_clinic(clinic_table regclass) language plpgsql as $$
begin
  execute format('alter table %s alter clinic_id set default current_clinic_id()', clinic_table);
  execute format('alter table %s enable row level security', clinic_table);
  execute format('create policy own_clinic on %s using (clinic_id = current_clinic_id())', clinic_table);
  execute format('grant select, insert, update, delete on %s to kinehub_app', clinic_table);
end $$;

create function refuse_change() returns trigger language plpgsql as $$
begin
  raise exception 'Rows of % never change', tg_table_name using errcode = 'restrict_violation';
end $$;

create table clinics (
  id uuid primary key,
  name text not null,
  time_zone text,
  currency text,
  country text,
  address text,
  locale text,
  phone text,
  email text,
  prices_include_tax boolean not null default false,
  join_code text not null unique,
  operator_approved boolean not null,
  version integer not null default 1,
  created_at timestamptz not null default now()
);
alter table clinics enable row level security;
create policy own_clinic on clinics using (id = current_clinic_id());
grant select, insert, update on clinics to kinehub_app;

create function any_clinic_exists() returns boolean
language sql stable security definer set search_path = public, pg_temp
return exists (select from clinics);

create function clinic_with_join_code(code text) returns uuid
language sql stable security definer set search_path = public, pg_temp
return (select id from clinics where join_code = code);

create table audit_log (
  clinic_id uuid not null references clinics,
  id bigint generated always as identity,
  at timestamptz not null,
  -- A membership; null for the operator and for work that the server does by itself.
  actor_id uuid,
  action text not null,
  subject_id uuid,
  details jsonb,
  primary key (clinic_id, id)
);
create index on audit_log (clinic_id, at);
create index on audit_log (clinic_id, subject_id, id);
call restrict_to_clinic('audit_log');
create trigger never_changes before update or delete on audit_log
for each row execute function refuse_change();

create table idempotency_keys (
  clinic_id uuid not null references clinics,
  actor_id uuid not null,
  key text not null,
  fingerprint text not null,
  -- Encrypted; null while the first request is still running.
  answer text,
  created_at timestamptz not null,
  primary key (clinic_id, actor_id, key)
);
call restrict_to_clinic('idempotency_keys');

create function forget_idempotency_keys(before timestamptz) returns void
language sql security definer set search_path = public, pg_temp
as 'delete from idempotency_keys where created_at < before';

create table throttles (
  key text primary key,
  attempts integer not null,
  resets_at timestamptz not null
);
grant select, insert, update, delete on throttles to kinehub_app;
