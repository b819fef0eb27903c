create type request_status as enum ('NEW', 'IN_PROGRESS', 'FULFILLED', 'DECLINED');
create type programme_status as enum ('DRAFT', 'ACTIVE', 'COMPLETED', 'ARCHIVED');

create table programme_categories (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  name text not null,
  position integer not null,
  archived boolean not null default false,
  -- The name under which it shipped with the product, whatever it is called now.
  starter text,
  version integer not null default 1,
  primary key (clinic_id, id),
  unique (clinic_id, starter)
);
create unique index programme_categories_name on programme_categories (clinic_id, lower(name));
call restrict_to_clinic('programme_categories');

create table programme_requests (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  client_id uuid not null,
  status request_status not null default 'NEW',
  -- In the client's own words.
  description text not null,
  category_id uuid,
  assignee_id uuid,
  -- Null when the client made the request themselves.
  taken_by uuid,
  decline_reason text,
  created_at timestamptz not null,
  closed_at timestamptz,
  version integer not null default 1,
  primary key (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  foreign key (clinic_id, category_id) references programme_categories (clinic_id, id),
  foreign key (clinic_id, assignee_id) references memberships (clinic_id, id),
  foreign key (clinic_id, taken_by) references memberships (clinic_id, id),
  check ((status = 'DECLINED') = (decline_reason is not null))
);
create index on programme_requests (clinic_id, status, created_at);
create index on programme_requests (clinic_id, client_id);
call restrict_to_clinic('programme_requests');

create table programmes (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  -- Null for a template.
  client_id uuid,
  status programme_status not null default 'DRAFT',
  -- Of the latest published version. The version after it, if there is one, is the draft.
  published_number integer not null default 0,
  category_id uuid,
  case_id uuid,
  request_id uuid,
  author_id uuid,
  -- Set on the clinic's own copy of a template that ships with the product.
  starter text,
  updated_at timestamptz not null,
  closed_at timestamptz,
  version integer not null default 1,
  primary key (clinic_id, id),
  unique (clinic_id, request_id),
  unique (clinic_id, starter),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  foreign key (clinic_id, category_id) references programme_categories (clinic_id, id),
  foreign key (clinic_id, case_id) references cases (clinic_id, id) on delete set null (case_id),
  foreign key (clinic_id, request_id) references programme_requests (clinic_id, id)
    on delete set null (request_id),
  foreign key (clinic_id, author_id) references memberships (clinic_id, id),
  check ((status = 'DRAFT') = (published_number = 0))
);
create index on programmes (clinic_id, client_id);
create index on programmes (clinic_id, category_id);
create index on programmes (clinic_id, case_id) where case_id is not null;
create index on programmes (clinic_id, updated_at);
call restrict_to_clinic('programmes');
create trigger published_stays before delete on programmes
for each row when (old.status <> 'DRAFT') execute function keep_unchanged();

create table programme_versions (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  programme_id uuid not null,
  number integer not null,
  title text collate "und-x-icu" not null,
  description text,
  starts_on date,
  ends_on date,
  -- Null for the draft, which no client may see.
  published_at timestamptz,
  published_by uuid,
  primary key (clinic_id, id),
  unique (clinic_id, programme_id, number),
  foreign key (clinic_id, programme_id) references programmes (clinic_id, id) on delete cascade,
  foreign key (clinic_id, published_by) references memberships (clinic_id, id)
);
call restrict_to_clinic('programme_versions');
create trigger published_stays before update or delete on programme_versions
for each row when (old.published_at is not null) execute function keep_unchanged();

create table programme_exercises (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  version_id uuid not null,
  position integer not null,
  exercise_id uuid not null,
  dosage jsonb not null,
  cue text,
  primary key (clinic_id, id),
  unique (clinic_id, version_id, position),
  foreign key (clinic_id, version_id) references programme_versions (clinic_id, id) on delete cascade,
  foreign key (clinic_id, exercise_id) references exercises (clinic_id, id)
);
create index on programme_exercises (clinic_id, exercise_id);
call restrict_to_clinic('programme_exercises');

create function keep_published_exercises() returns trigger language plpgsql as $$
begin
  if current_user = 'kinehub_app' and exists (
    select from programme_versions
    where id in (old.version_id, new.version_id) and published_at is not null
  ) then
    raise exception 'A published version never changes' using errcode = 'restrict_violation';
  end if;
  return coalesce(new, old);
end $$;
create trigger published_stays before insert or update or delete on programme_exercises
for each row execute function keep_published_exercises();
