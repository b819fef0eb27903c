-- A portal request reads as this role. It can write nothing, and sees only the tables and rows
-- that `show_in_portal` names.
do $$
begin
  if not exists (select from pg_roles where rolname = 'kinehub_portal') then
    create role kinehub_portal nologin;
  end if;
exception when duplicate_object or unique_violation then null;
end $$;

do $$
begin
  set local role kinehub_portal;
  reset role;
exception when insufficient_privilege then
  grant kinehub_portal to current_user;
end $$;

create function portal_login() returns uuid language sql stable
return nullif(current_setting('app.portal_login', true), '')::uuid;
create function portal_clients() returns uuid[] language sql stable
return nullif(current_setting('app.portal_clients', true), '')::uuid[];
grant execute on function current_clinic_id, portal_login, portal_clients to kinehub_portal;

create procedure show_in_portal(shown regclass, condition text) language plpgsql as $$
begin
  execute format('grant select on %s to kinehub_portal', shown);
  execute format('create policy own_clients on %s as restrictive to kinehub_portal using (%s)',
    shown, condition);
end $$;

call show_in_portal('clients', 'id = any(portal_clients())');

-- One e-mail address at one clinic.
create table portal_logins (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  email text not null,
  last_seen_at timestamptz,
  primary key (clinic_id, id),
  unique (clinic_id, email)
);
call restrict_to_clinic('portal_logins');

-- A login sees the clients whom the clinic has linked to it, never others who share its address.
-- After two clients are merged, a link may stand twice.
create table portal_access (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  login_id uuid not null,
  client_id uuid not null,
  invited_at timestamptz not null,
  -- It came with an online booking, and nobody at the clinic has invited this address.
  self_made boolean not null,
  withdrawn boolean not null default false,
  primary key (clinic_id, id),
  foreign key (clinic_id, login_id) references portal_logins (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id)
);
create index on portal_access (clinic_id, login_id);
create index on portal_access (clinic_id, client_id);
call restrict_to_clinic('portal_access');

-- So that erasing a client takes the address with it.
create function drop_unlinked_login() returns trigger language plpgsql as $$
begin
  delete from portal_logins l where clinic_id = old.clinic_id and id = old.login_id
    and not exists (select from portal_access where clinic_id = l.clinic_id and login_id = l.id);
  return null;
end $$;
create trigger drop_unlinked_login after delete on portal_access
for each row execute function drop_unlinked_login();

create type portal_token_kind as enum ('LINK', 'DEVICE');

-- A mailed link, which works once, or the refresh token of a signed-in device.
create table portal_tokens (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  login_id uuid not null,
  kind portal_token_kind not null,
  token_hash text not null,
  expires_at timestamptz not null,
  primary key (clinic_id, id),
  unique (clinic_id, token_hash),
  foreign key (clinic_id, login_id) references portal_logins (clinic_id, id) on delete cascade
);
create index on portal_tokens (clinic_id, login_id);
call restrict_to_clinic('portal_tokens');

-- Where there is just one clinic, /portal needs no link to know which is meant.
create function only_clinic() returns uuid
language sql stable security definer set search_path = public, pg_temp
return (select (array_agg(id))[1] from (select id from clinics limit 2) as two having count(*) = 1);

alter type code_purpose add value 'PORTAL';
alter type code_purpose add value 'BOOKING';
