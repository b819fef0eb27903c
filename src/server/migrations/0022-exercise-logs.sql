alter table programmes
  add pain_threshold integer not null default 7 check (pain_threshold between 1 and 10);

-- A time in which a programme was closed, and so asked nothing. `closed_at` holds only the latest.
create table programme_breaks (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  programme_id uuid not null,
  started_at timestamptz not null,
  ended_at timestamptz not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, programme_id) references programmes (clinic_id, id) on delete cascade
);
create index on programme_breaks (clinic_id, programme_id);
call restrict_to_clinic('programme_breaks');

create function record_programme_break() returns trigger language plpgsql as $$
begin
  insert into programme_breaks (clinic_id, programme_id, started_at, ended_at)
  values (old.clinic_id, old.id, old.closed_at, new.updated_at);
  return null;
end $$;
create trigger record_break after update of closed_at on programmes for each row
when (old.closed_at is not null and new.closed_at is distinct from old.closed_at)
execute function record_programme_break();

-- One session at home. Its dosage is that of its version, which never changes either.
create table exercise_logs (
  clinic_id uuid not null,
  -- Made by the device, so that a log that is sent twice is stored once.
  id uuid not null,
  client_id uuid not null,
  programme_id uuid not null,
  version_number integer not null,
  login_id uuid,
  done_at timestamptz not null,
  done_on date not null,
  -- [{ position, setsDone } or { position, skipped }], by position in the version.
  exercises jsonb not null,
  -- False when every exercise was skipped.
  done boolean not null,
  pain integer check (pain between 0 and 10),
  comment text,
  received_at timestamptz not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  foreign key (clinic_id, programme_id, version_number)
    references programme_versions (clinic_id, programme_id, number) on delete cascade,
  foreign key (clinic_id, login_id) references portal_logins (clinic_id, id)
    on delete set null (login_id)
);
create index on exercise_logs (clinic_id, programme_id, done_at);
create index on exercise_logs (clinic_id, client_id, done_on);
create index on exercise_logs (clinic_id, login_id);
call restrict_to_clinic('exercise_logs');
create trigger logs_stay before update or delete on exercise_logs
for each row execute function keep_unchanged('login_id');

create table questionnaire_schedules (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  client_id uuid not null,
  case_id uuid,
  measure outcome_measure not null,
  -- The names of the activities that the patient-specific functional scale asks about.
  activities jsonb,
  every_days integer not null check (every_days > 0),
  starts_on date not null,
  ends_on date,
  stopped boolean not null default false,
  set_by uuid not null,
  version integer not null default 1,
  primary key (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  foreign key (clinic_id, case_id) references cases (clinic_id, id),
  foreign key (clinic_id, set_by) references memberships (clinic_id, id)
);
create index on questionnaire_schedules (clinic_id, client_id);
call restrict_to_clinic('questionnaire_schedules');

create table questionnaire_answers (
  clinic_id uuid not null,
  schedule_id uuid not null,
  answered_on date not null,
  outcome_id uuid not null,
  login_id uuid,
  primary key (clinic_id, schedule_id, answered_on),
  foreign key (clinic_id, schedule_id) references questionnaire_schedules (clinic_id, id)
    on delete cascade,
  foreign key (clinic_id, outcome_id) references outcomes (clinic_id, id) on delete cascade,
  foreign key (clinic_id, login_id) references portal_logins (clinic_id, id)
    on delete set null (login_id)
);
call restrict_to_clinic('questionnaire_answers');

-- Pain that a practitioner should look at, from a session or from a questionnaire.
create table pain_flags (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  client_id uuid not null,
  log_id uuid,
  schedule_id uuid,
  reported_at timestamptz not null,
  pain integer not null,
  -- The reasons: the threshold that it reached, and the rating that it rose from.
  threshold integer,
  rose_from integer,
  seen_at timestamptz,
  seen_by uuid,
  primary key (clinic_id, id),
  unique (clinic_id, log_id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  foreign key (clinic_id, log_id) references exercise_logs (clinic_id, id) on delete cascade,
  foreign key (clinic_id, schedule_id) references questionnaire_schedules (clinic_id, id)
    on delete cascade,
  foreign key (clinic_id, seen_by) references memberships (clinic_id, id),
  check (num_nonnulls(log_id, schedule_id) = 1 and num_nonnulls(threshold, rose_from) > 0)
);
create index on pain_flags (clinic_id, client_id);
create index on pain_flags (clinic_id, reported_at) where seen_at is null;
call restrict_to_clinic('pain_flags');

call show_in_portal('programmes', 'client_id = any(portal_clients()) and status <> ''DRAFT''');
call show_in_portal('programme_versions',
  'published_at is not null and exists (select from programmes p where p.id = programme_id)');
call show_in_portal('programme_exercises',
  'exists (select from programme_versions v where v.id = version_id)');
call show_in_portal('exercise_logs', 'client_id = any(portal_clients())');
call show_in_portal('outcomes', 'client_id = any(portal_clients()) and not removed');
call show_in_portal('cases', 'client_id = any(portal_clients())');
call show_in_portal('questionnaire_schedules', 'client_id = any(portal_clients())');
call show_in_portal('questionnaire_answers',
  'exists (select from questionnaire_schedules s where s.id = schedule_id)');
