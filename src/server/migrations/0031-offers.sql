alter table clinics add makes_offers boolean not null default true;

-- Time that an appointment gave up, kept until it has been offered to the wait list.
create table freed_times (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  appointment_id uuid not null,
  practitioner_id uuid not null,
  start timestamptz not null,
  "end" timestamptz not null,
  due_at timestamptz not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, appointment_id) references appointments (clinic_id, id) on delete cascade,
  foreign key (clinic_id, practitioner_id) references memberships (clinic_id, id) on delete cascade
);
create index on freed_times (clinic_id, appointment_id);
call restrict_to_clinic('freed_times');

-- An OPEN one stands only until `expires_at`, and while its entry is waiting.
create type offer_status as enum ('OPEN', 'ACCEPTED', 'DECLINED', 'TAKEN');

create table offers (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  entry_id uuid not null,
  practitioner_id uuid not null,
  service_id uuid not null,
  start timestamptz not null,
  "end" timestamptz not null,
  status offer_status not null default 'OPEN',
  made_at timestamptz not null,
  expires_at timestamptz not null,
  -- The booking that accepting it made.
  appointment_id uuid,
  -- When to look whether its time is still free, and to tell the client if it is not.
  check_at timestamptz,
  primary key (clinic_id, id),
  foreign key (clinic_id, entry_id) references wait_list_entries (clinic_id, id) on delete cascade,
  foreign key (clinic_id, practitioner_id) references memberships (clinic_id, id),
  foreign key (clinic_id, service_id) references services (clinic_id, id),
  foreign key (clinic_id, appointment_id) references appointments (clinic_id, id)
    on delete set null (appointment_id)
);
create index on offers (clinic_id, entry_id);
create index on offers (clinic_id, made_at);
create index on offers (clinic_id, expires_at) where status = 'OPEN';
create index on offers (clinic_id, appointment_id) where appointment_id is not null;
create index on offers (check_at) where check_at is not null;
call restrict_to_clinic('offers');
call show_in_portal('offers', 'exists (select from wait_list_entries e where e.id = entry_id)');

create function clinics_with_offers_due(at timestamptz) returns setof uuid
language sql stable security definer set search_path = public, pg_temp
begin atomic
  select clinic_id from freed_times where due_at <= at
  union select clinic_id from offers where check_at <= at;
end;
