create type backup_kind as enum ('MANUAL', 'NIGHTLY', 'BEFORE_MIGRATION', 'BEFORE_RESTORE');

-- A backup holds every clinic, so this table belongs to none. The database's owner writes it.
create table backups (
  id uuid primary key,
  kind backup_kind not null,
  started_at timestamptz not null,
  -- Null while it is under way, and after a crash.
  ended_at timestamptz,
  failed boolean not null default false,
  left_machine boolean not null
);
create index on backups (started_at);
grant select on backups to kinehub_app;

-- The installation's nights are those of its first clinic.
create function first_clinic() returns table (time_zone text, created_at timestamptz)
language sql stable security definer set search_path = public, pg_temp
as 'select time_zone, created_at from clinics order by created_at, id limit 1';
