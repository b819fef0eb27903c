create type client_field_kind as enum ('TEXT', 'NUMBER', 'DATE', 'YES_NO', 'CHOICE');

-- What a clinic asks about its clients beyond the built-in details.
create table client_fields (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  name text not null,
  kind client_field_kind not null,
  choices text[] not null default '{}',
  position bigint generated always as identity,
  archived boolean not null default false,
  version integer not null default 1,
  primary key (clinic_id, id)
);
create unique index one_client_field_per_name on client_fields (clinic_id, lower(name));
call restrict_to_clinic('client_fields');

create type relationship as enum ('PARENT', 'CHILD', 'PARTNER', 'SIBLING', 'CARER', 'OTHER');

-- The relative is the client's `relationship`, and may receive what the flags say about the client.
create table relations (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  client_id uuid not null,
  relative_contact_id uuid,
  relative_client_id uuid,
  relationship relationship not null,
  is_guardian boolean not null default false,
  gets_reminders boolean not null default false,
  gets_invoices boolean not null default false,
  gets_letters boolean not null default false,
  import_id uuid,
  version integer not null default 1,
  primary key (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id) on delete cascade,
  foreign key (clinic_id, relative_contact_id) references contacts (clinic_id, id),
  foreign key (clinic_id, relative_client_id) references clients (clinic_id, id) on delete cascade,
  foreign key (clinic_id, import_id) references imports (clinic_id, id),
  constraint has_one_relative check (num_nonnulls(relative_contact_id, relative_client_id) = 1)
);
create index on relations (clinic_id, client_id);
create index on relations (clinic_id, relative_contact_id);
create index on relations (clinic_id, relative_client_id);
call restrict_to_clinic('relations');

create type consent_kind as enum ('TREATMENT', 'REMINDERS', 'MARKETING');
create type consent_method as enum ('IN_PERSON', 'PHONE', 'WRITTEN', 'FORM', 'IMPORT');

-- A history. Of each kind, the last by `decided_on` and then `position` holds.
create table consents (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  client_id uuid not null,
  kind consent_kind not null,
  given boolean not null,
  decided_on date not null,
  method consent_method not null,
  note text,
  position bigint generated always as identity,
  recorded_by uuid,
  recorded_at timestamptz not null,
  import_id uuid,
  primary key (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id) on delete cascade,
  foreign key (clinic_id, recorded_by) references memberships (clinic_id, id),
  foreign key (clinic_id, import_id) references imports (clinic_id, id)
);
create index on consents (clinic_id, client_id);
call restrict_to_clinic('consents');

create table recalls (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  client_id uuid not null,
  due_on date not null,
  reason text not null,
  practitioner_id uuid,
  created_at timestamptz not null,
  completed_at timestamptz,
  completed_by uuid,
  outcome text,
  version integer not null default 1,
  primary key (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  foreign key (clinic_id, practitioner_id) references memberships (clinic_id, id),
  foreign key (clinic_id, completed_by) references memberships (clinic_id, id)
);
create index on recalls (clinic_id, client_id);
create index on recalls (clinic_id, due_on) where completed_at is null;
call restrict_to_clinic('recalls');

-- Two clients who look alike, and whom someone has found not to be the same person.
create table distinct_pairs (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  client_id uuid not null,
  other_client_id uuid not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id) on delete cascade,
  foreign key (clinic_id, other_client_id) references clients (clinic_id, id) on delete cascade
);
create index on distinct_pairs (clinic_id, client_id);
create index on distinct_pairs (clinic_id, other_client_id);
call restrict_to_clinic('distinct_pairs');
