create table client_files (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  client_id uuid not null,
  name text not null,
  description text,
  -- Told from the content; a name or a declared type proves nothing.
  media_type text not null,
  bytes bigint not null,
  storage_key text not null,
  clinical boolean not null,
  uploaded_by uuid,
  created_at timestamptz not null,
  -- A removed file is out of sight, and stays in the record until that is erased.
  removed boolean not null default false,
  version integer not null default 1,
  primary key (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  foreign key (clinic_id, uploaded_by) references memberships (clinic_id, id)
);
create index on client_files (clinic_id, client_id, created_at);
call restrict_to_clinic('client_files');
