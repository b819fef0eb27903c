create type contact_kind as enum ('DOCTOR', 'INSURER', 'ORGANISATION', 'RELATIVE');

-- Those the clinic deals with who are not clients. Any of them can be a payer.
create table contacts (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  kind contact_kind not null,
  name text collate "und-x-icu" not null,
  organisation text,
  email text,
  phone text,
  address text,
  note text,
  -- Undoing that import removes the contact, unless it has come into use.
  import_id uuid,
  archived boolean not null default false,
  version integer not null default 1,
  primary key (clinic_id, id),
  foreign key (clinic_id, import_id) references imports (clinic_id, id)
);
create index on contacts (clinic_id, kind, name);
call restrict_to_clinic('contacts');

alter table clients
  add doctor_id uuid,
  add insurer_id uuid,
  add policy_number text,
  -- Who is billed for the client's own share. With neither, the client is.
  add billed_contact_id uuid,
  add billed_client_id uuid,
  add tags text[] not null default '{}',
  -- Text by the id of a client field.
  add own_fields jsonb not null default '{}',
  add foreign key (clinic_id, doctor_id) references contacts (clinic_id, id),
  add foreign key (clinic_id, insurer_id) references contacts (clinic_id, id),
  add foreign key (clinic_id, billed_contact_id) references contacts (clinic_id, id),
  add foreign key (clinic_id, billed_client_id) references clients (clinic_id, id),
  add constraint bills_one_payer check (num_nonnulls(billed_contact_id, billed_client_id) < 2);
create index on clients (clinic_id, doctor_id) where doctor_id is not null;
create index on clients (clinic_id, insurer_id) where insurer_id is not null;
create index on clients (clinic_id, billed_contact_id) where billed_contact_id is not null;
create index on clients (clinic_id, billed_client_id) where billed_client_id is not null;
