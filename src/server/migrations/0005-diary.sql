create type service_mode as enum ('IN_PERSON', 'VIDEO');

create table services (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  name text collate "und-x-icu" not null,
  category text collate "und-x-icu",
  description text,
  duration_minutes integer not null check (duration_minutes > 0),
  price bigint not null check (price >= 0),
  tax_rate numeric(7, 4) not null,
  colour text not null,
  buffer_before_minutes integer not null default 0,
  buffer_after_minutes integer not null default 0,
  capacity integer not null default 1 check (capacity > 0),
  mode service_mode not null default 'IN_PERSON',
  bookable_online boolean not null default false,
  -- For a practitioner who has no row in service_offers, such as one who joins later.
  offered_by_default boolean not null default true,
  archived boolean not null default false,
  version integer not null default 1,
  primary key (clinic_id, id)
);
call restrict_to_clinic('services');

create table service_offers (
  clinic_id uuid not null,
  service_id uuid not null,
  practitioner_id uuid not null,
  offered boolean not null,
  primary key (clinic_id, service_id, practitioner_id),
  foreign key (clinic_id, service_id) references services (clinic_id, id),
  foreign key (clinic_id, practitioner_id) references memberships (clinic_id, id)
);
call restrict_to_clinic('service_offers');

-- The time that a session takes up, buffers included. Adding minutes does not depend on the zone.
create function busy_range(start timestamptz, "end" timestamptz, before integer, after integer)
returns tstzrange language sql immutable parallel safe
return tstzrange(start - make_interval(mins => before), "end" + make_interval(mins => after));

-- One block in the diary. It keeps its own copy of the service's buffers and capacity.
create table sessions (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  practitioner_id uuid not null,
  service_id uuid not null,
  room_id uuid,
  start timestamptz not null,
  "end" timestamptz not null,
  buffer_before_minutes integer not null check (buffer_before_minutes between 0 and 240),
  buffer_after_minutes integer not null check (buffer_after_minutes between 0 and 240),
  capacity integer not null check (capacity > 0),
  mode service_mode not null,
  -- A class that was put in the diary by itself, and so holds its time without attendees.
  scheduled boolean not null,
  -- Holds its time: it is scheduled, or has an attendee who is neither cancelled nor a no-show.
  live boolean not null,
  -- These two may overlap others. They still count as busy for the next booking.
  squeeze_in boolean not null,
  imported boolean not null,
  version integer not null default 1,
  primary key (clinic_id, id),
  foreign key (clinic_id, practitioner_id) references memberships (clinic_id, id),
  foreign key (clinic_id, service_id) references services (clinic_id, id),
  foreign key (clinic_id, room_id) references rooms (clinic_id, id),
  -- With the caps on buffers, this lets a query for a range bound `start` on both sides.
  constraint lasts_a_day_at_most check ("end" > start and "end" - start <= interval '24 hours'),
  -- Deferrable means checked at the end of a statement, so a series can shift over itself.
  constraint practitioner_is_free exclude using gist (
    practitioner_id with =,
    busy_range(start, "end", buffer_before_minutes, buffer_after_minutes) with &&
  ) where (live and not squeeze_in and not imported) deferrable,
  constraint room_is_free exclude using gist (
    room_id with =,
    busy_range(start, "end", buffer_before_minutes, buffer_after_minutes) with &&
  ) where (live and not squeeze_in and not imported and room_id is not null) deferrable
);
create index on sessions (clinic_id, start);
create index on sessions (clinic_id, practitioner_id, start);
call restrict_to_clinic('sessions');

create type appointment_status as enum
  ('BOOKED', 'CONFIRMED', 'ARRIVED', 'COMPLETED', 'CANCELLED', 'NO_SHOW');
create type canceller as enum ('CLIENT', 'CLINIC');

-- One client's place in a session.
create table appointments (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  session_id uuid not null,
  client_id uuid not null,
  status appointment_status not null,
  previous_status appointment_status,
  price bigint not null check (price >= 0),
  tax_rate numeric(7, 4) not null,
  note text,
  series_id uuid,
  -- Where its series puts it. If it starts at another time, it was moved by itself.
  series_start timestamptz,
  client_reached boolean not null,
  -- The last cancellation. It stays when that is taken back, so that this can be undone too.
  cancelled_at timestamptz,
  cancelled_by canceller,
  cancellation_reason text,
  cancelled_late boolean not null,
  fee_waived boolean not null,
  version integer not null default 1,
  created_at timestamptz not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, session_id) references sessions (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  constraint has_a_place_in_its_series check ((series_id is null) = (series_start is null)),
  constraint cancelled_by_someone
    check (status <> 'CANCELLED' or (cancelled_at is not null and cancelled_by is not null))
);
create index on appointments (clinic_id, session_id);
create index on appointments (clinic_id, client_id);
create index on appointments (clinic_id, series_id) where series_id is not null;
call restrict_to_clinic('appointments');

-- The history on an appointment's card. Unlike the audit log, it may hold what people typed.
create table appointment_events (
  clinic_id uuid not null,
  appointment_id uuid not null,
  id bigint generated always as identity,
  at timestamptz not null,
  actor_id uuid,
  event jsonb not null,
  primary key (clinic_id, appointment_id, id),
  foreign key (clinic_id, appointment_id) references appointments (clinic_id, id) on delete cascade
);
call restrict_to_clinic('appointment_events');

create type urgency as enum ('ROUTINE', 'SOON', 'URGENT');
create type wait_status as enum ('WAITING', 'BOOKED', 'REMOVED');

-- An empty list or a null means that the client does not mind.
create table wait_list_entries (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  client_id uuid not null,
  service_id uuid not null,
  practitioner_ids uuid[] not null default '{}',
  weekdays smallint[] not null default '{}',
  earliest_time time_of_day,
  latest_time time_of_day,
  until date,
  urgency urgency not null default 'ROUTINE',
  note text,
  status wait_status not null default 'WAITING',
  version integer not null default 1,
  created_at timestamptz not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  foreign key (clinic_id, service_id) references services (clinic_id, id)
);
create index on wait_list_entries (clinic_id, client_id);
call restrict_to_clinic('wait_list_entries');

create table calendar_feeds (
  clinic_id uuid not null,
  practitioner_id uuid not null,
  token_hash text not null unique,
  created_at timestamptz not null,
  primary key (clinic_id, practitioner_id),
  foreign key (clinic_id, practitioner_id) references memberships (clinic_id, id)
);
call restrict_to_clinic('calendar_feeds');

-- A calendar app sends only the token, so it has no clinic yet.
create function clinic_with_feed(hash text) returns uuid
language sql stable security definer set search_path = public, pg_temp
return (select clinic_id from calendar_feeds where token_hash = hash);
