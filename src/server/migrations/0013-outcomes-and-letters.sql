create type outcome_measure as enum
  ('PAIN', 'PSFS', 'GROC', 'LEFS', 'QUICKDASH', 'ODI', 'NDI', 'KOOS', 'RANGE', 'STRENGTH', 'OWN');
create type measured_side as enum ('LEFT', 'RIGHT');

-- One score or physical measurement.
create table outcomes (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  position bigint generated always as identity,
  client_id uuid not null,
  case_id uuid,
  measure outcome_measure not null,
  -- What a physical measurement is of, such as "Knee flexion". These four are null for a score.
  name text,
  side measured_side,
  unit text,
  lower_is_better boolean,
  value numeric(9, 2) not null,
  -- Of the patient-specific functional scale: [{ name, score }], whose mean is the value.
  activities jsonb,
  note text,
  measured_on date not null,
  -- Null when the client gave it themselves.
  recorded_by uuid,
  created_at timestamptz not null,
  -- Entered by mistake. It is kept, and shown nowhere.
  removed boolean not null default false,
  version integer not null default 1,
  primary key (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  foreign key (clinic_id, case_id) references cases (clinic_id, id),
  foreign key (clinic_id, recorded_by) references memberships (clinic_id, id)
);
create index on outcomes (clinic_id, client_id);
create index on outcomes (clinic_id, case_id) where case_id is not null;
call restrict_to_clinic('outcomes');

-- What a reading said before someone corrected it.
create table outcome_corrections (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  outcome_id uuid not null,
  -- The outcome's version that this replaced.
  version integer not null,
  earlier jsonb not null,
  corrected_by uuid,
  corrected_at timestamptz not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, outcome_id) references outcomes (clinic_id, id) on delete cascade,
  foreign key (clinic_id, corrected_by) references memberships (clinic_id, id)
);
create index on outcome_corrections (clinic_id, outcome_id);
call restrict_to_clinic('outcome_corrections');
create trigger correction_stays before update or delete on outcome_corrections
for each row execute function keep_unchanged();

create table letter_templates (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  name text collate "und-x-icu" not null,
  subject text not null,
  body text not null,
  archived boolean not null default false,
  version integer not null default 1,
  primary key (clinic_id, id)
);
call restrict_to_clinic('letter_templates');

create type letter_status as enum ('DRAFT', 'FINAL');

create table letters (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  client_id uuid not null,
  case_id uuid,
  recipient_id uuid,
  author_id uuid not null,
  status letter_status not null default 'DRAFT',
  -- The letter's own copy of the recipient's name and address.
  addressee text not null,
  subject text not null,
  body text not null,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  finalised_at timestamptz,
  version integer not null default 1,
  primary key (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  foreign key (clinic_id, case_id) references cases (clinic_id, id),
  foreign key (clinic_id, recipient_id) references contacts (clinic_id, id),
  foreign key (clinic_id, author_id) references memberships (clinic_id, id),
  constraint final_has_a_date check ((status = 'FINAL') = (finalised_at is not null))
);
create index on letters (clinic_id, client_id);
call restrict_to_clinic('letters');
create trigger final_letters_stay before update or delete on letters
  for each row when (old.status = 'FINAL') execute function keep_unchanged();
