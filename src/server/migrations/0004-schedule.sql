-- Times of day are the clinic's wall clock, as HH:MM; 24:00 ends the day.
create domain time_of_day as text collate "C" check (value ~ '^(([01]\d|2[0-3]):[0-5]\d|24:00)$');

create table working_hours (
  clinic_id uuid not null,
  practitioner_id uuid not null,
  weekday smallint not null check (weekday between 1 and 7),
  start time_of_day not null,
  "end" time_of_day not null check ("end" > start),
  primary key (clinic_id, practitioner_id, weekday, start),
  foreign key (clinic_id, practitioner_id) references memberships (clinic_id, id)
);
call restrict_to_clinic('working_hours');

-- Replaces the weekly hours on one date. `spans` is [{start, end}]; empty means not working.
create table hours_exceptions (
  clinic_id uuid not null,
  practitioner_id uuid not null,
  date date not null,
  spans jsonb not null,
  primary key (clinic_id, practitioner_id, date),
  foreign key (clinic_id, practitioner_id) references memberships (clinic_id, id)
);
call restrict_to_clinic('hours_exceptions');

create type time_off_kind as enum ('BREAK', 'LEAVE', 'SICK', 'OTHER');

create table time_off (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  practitioner_id uuid not null,
  kind time_off_kind not null,
  start timestamptz not null,
  "end" timestamptz not null check ("end" > start),
  note text,
  version integer not null default 1,
  primary key (clinic_id, id),
  foreign key (clinic_id, practitioner_id) references memberships (clinic_id, id)
);
create index on time_off (clinic_id, "end");
call restrict_to_clinic('time_off');

create table closed_days (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  first_day date not null,
  last_day date not null check (last_day >= first_day),
  name text not null,
  primary key (clinic_id, id)
);
call restrict_to_clinic('closed_days');

create table rooms (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  name text collate "und-x-icu" not null,
  archived boolean not null default false,
  version integer not null default 1,
  primary key (clinic_id, id)
);
create unique index one_room_per_name on rooms (clinic_id, lower(name)) where not archived;
call restrict_to_clinic('rooms');

-- The clinic's booking and cancellation rules.
alter table clinics
  add slot_step_minutes integer not null default 15,
  add late_cancellation_minutes integer not null default 1440,
  add booking_notice_minutes integer not null default 120,
  add booking_horizon_days integer not null default 90,
  add default_tax_rate numeric(7, 4) not null default 0;
