create type import_status as enum ('WAITING', 'RUNNING', 'DONE', 'FAILED', 'UNDONE');

create table imports (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  position bigint generated always as identity,
  actor_id uuid not null,
  file_name text not null,
  -- The stored upload, which is removed when the import ends.
  file_key text not null,
  read_settings jsonb not null,
  columns_left_out text[] not null,
  status import_status not null default 'WAITING',
  -- Starts since the last batch was saved.
  tries integer not null default 0,
  failure text,
  rows integer not null,
  -- These three add up to the rows saved so far, which is where a restart carries on.
  created integer not null default 0,
  updated integer not null default 0,
  skipped integer not null default 0,
  unchanged integer not null default 0,
  problem_count integer not null default 0,
  removed integer not null default 0,
  restored integer not null default 0,
  kept integer not null default 0,
  created_at timestamptz not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, actor_id) references memberships
);
create index on imports (clinic_id, position);
-- Each import decides who is new from what the earlier ones left.
create unique index one_import_at_a_time on imports (clinic_id) where status = 'RUNNING';
call restrict_to_clinic('imports');

create table import_problems (
  clinic_id uuid not null,
  import_id uuid not null,
  position integer not null,
  row integer not null,
  message text not null,
  skipped boolean not null,
  primary key (clinic_id, import_id, position),
  foreign key (clinic_id, import_id) references imports on delete cascade
);
call restrict_to_clinic('import_problems');

create type kept_reason as enum ('EDITED', 'USED');

-- What an import did to a client, for as long as that has not been taken back.
create table imported_clients (
  clinic_id uuid not null,
  client_id uuid not null,
  import_id uuid not null,
  position bigint generated always as identity,
  -- Recognises the same row in a later file.
  row_fingerprint text not null,
  -- The client as the import left them. Any other means that they were edited since.
  client_fingerprint text not null,
  -- The values that were overwritten; null for a client that the import created.
  replaced jsonb,
  kept kept_reason,
  primary key (clinic_id, client_id, import_id),
  foreign key (clinic_id, import_id) references imports,
  foreign key (clinic_id, client_id) references clients on delete cascade
);
create index on imported_clients (clinic_id, import_id, position);
call restrict_to_clinic('imported_clients');
