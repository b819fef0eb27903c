create table form_templates (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  name text collate "und-x-icu" not null,
  introduction text,
  questions jsonb not null,
  needs_signature boolean not null default false,
  -- Which of the forms that every clinic starts with this began as.
  starter text,
  archived boolean not null default false,
  version integer not null default 1,
  primary key (clinic_id, id),
  constraint one_form_starter unique (clinic_id, starter)
);
call restrict_to_clinic('form_templates');

-- A form given to one client: a link until it is submitted, then their answers.
create table client_forms (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  client_id uuid not null,
  template_id uuid not null,
  -- Copied from the template when the link is made.
  name text not null,
  introduction text,
  questions jsonb not null,
  needs_signature boolean not null,
  token_hash text not null unique,
  sent_by uuid,
  sent_at timestamptz not null,
  mailed boolean not null,
  expires_at timestamptz not null,
  submitted_at timestamptz,
  answers jsonb,
  signature jsonb,
  score numeric,
  primary key (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  foreign key (clinic_id, template_id) references form_templates (clinic_id, id),
  foreign key (clinic_id, sent_by) references memberships (clinic_id, id),
  constraint submitted_with_answers check ((submitted_at is null) = (answers is null))
);
create index on client_forms (clinic_id, client_id);
call restrict_to_clinic('client_forms');
create trigger submitted_stays before update or delete on client_forms
for each row when (old.submitted_at is not null) execute function keep_unchanged();
