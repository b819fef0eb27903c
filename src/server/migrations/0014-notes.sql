create table note_templates (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  name text collate "und-x-icu" not null,
  sections jsonb not null,
  -- Which of the templates that every clinic starts with this began as.
  starter text,
  archived boolean not null default false,
  version integer not null default 1,
  primary key (clinic_id, id),
  constraint one_note_starter unique (clinic_id, starter)
);
call restrict_to_clinic('note_templates');

create table notes (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  client_id uuid not null,
  author_id uuid not null,
  -- Who began it, if they left and a colleague took it over.
  begun_by uuid,
  appointment_id uuid,
  case_id uuid,
  -- The day of the treatment, which need not be the day of writing.
  date date not null,
  title text not null,
  -- Its own copy of the template's headings, each with what was written under it.
  sections jsonb not null,
  text text not null,
  marks jsonb not null,
  -- Null while it is a draft.
  signed_at timestamptz,
  signed_name text,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  foreign key (clinic_id, author_id) references memberships (clinic_id, id),
  foreign key (clinic_id, begun_by) references memberships (clinic_id, id),
  foreign key (clinic_id, appointment_id) references appointments (clinic_id, id)
    on delete set null (appointment_id),
  foreign key (clinic_id, case_id) references cases (clinic_id, id) on delete set null (case_id),
  constraint signed_by_name check ((signed_at is null) = (signed_name is null))
);
create index on notes (clinic_id, client_id, date);
create index on notes (clinic_id, appointment_id) where appointment_id is not null;
create index on notes (clinic_id, case_id) where case_id is not null;
create index on notes (clinic_id, author_id) where signed_at is null;
call restrict_to_clinic('notes');
create trigger signed_stays before update or delete on notes
for each row when (old.signed_at is not null) execute function keep_unchanged();

create table note_amendments (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  note_id uuid not null,
  author_id uuid not null,
  author_name text not null,
  text text not null,
  created_at timestamptz not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, note_id) references notes (clinic_id, id) on delete cascade,
  foreign key (clinic_id, author_id) references memberships (clinic_id, id)
);
create index on note_amendments (clinic_id, note_id);
call restrict_to_clinic('note_amendments');
create trigger amendment_stays before update or delete on note_amendments
for each row execute function keep_unchanged();
