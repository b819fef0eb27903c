create type exercise_visibility as enum ('PUBLIC', 'PRIVATE');
create type video_status as enum ('UPLOADING', 'PROCESSING', 'READY', 'FAILED');

create table exercises (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  -- Set on the clinic's own copy of an exercise that ships with the product.
  catalogue_key text,
  model_written boolean not null default false,
  name text collate "und-x-icu" not null,
  instructions text,
  cautions text,
  body_region text,
  equipment text[] not null default '{}',
  goals text[] not null default '{}',
  difficulty text,
  dosage jsonb not null default '{}',
  movement jsonb,
  link text,
  visibility exercise_visibility not null default 'PUBLIC',
  uploader_id uuid,
  -- Set on a clip of one client.
  client_id uuid,
  archived boolean not null default false,
  version integer not null default 1,
  created_at timestamptz not null,
  primary key (clinic_id, id),
  unique (clinic_id, catalogue_key),
  foreign key (clinic_id, uploader_id) references memberships (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  check (visibility = 'PUBLIC' or uploader_id is not null),
  check (visibility = 'PRIVATE' or client_id is null)
);
create index on exercises (clinic_id, name);
create index on exercises (clinic_id, client_id) where client_id is not null;
call restrict_to_clinic('exercises');

create table exercise_favourites (
  clinic_id uuid not null,
  exercise_id uuid not null,
  membership_id uuid not null,
  primary key (clinic_id, exercise_id, membership_id),
  foreign key (clinic_id, exercise_id) references exercises (clinic_id, id) on delete cascade,
  foreign key (clinic_id, membership_id) references memberships (clinic_id, id)
);
call restrict_to_clinic('exercise_favourites');

create table exercise_pictures (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  exercise_id uuid not null,
  position bigint generated always as identity,
  file_key text not null,
  bytes integer not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, exercise_id) references exercises (clinic_id, id) on delete cascade
);
create index on exercise_pictures (clinic_id, exercise_id);
call restrict_to_clinic('exercise_pictures');

create table videos (
  clinic_id uuid not null,
  id uuid not null,
  exercise_id uuid not null,
  uploader_id uuid not null,
  status video_status not null default 'UPLOADING',
  file_name text not null,
  upload_bytes bigint not null,
  received_bytes bigint not null default 0,
  failure text,
  file_key text,
  media_type text,
  bytes bigint,
  seconds double precision,
  width integer,
  height integer,
  poster_key text,
  poster_bytes integer,
  captions_key text,
  captions_bytes integer,
  -- Set if the exercise was in a programme already, which was therefore not built on this video.
  added_in_use_at timestamptz,
  touched_at timestamptz not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, exercise_id) references exercises (clinic_id, id) on delete cascade,
  foreign key (clinic_id, uploader_id) references memberships (clinic_id, id),
  check ((status = 'READY') = (file_key is not null))
);
-- An exercise has one video that plays, and one on its way, which replaces it only once ready.
create unique index on videos (clinic_id, exercise_id, (status = 'READY'));
call restrict_to_clinic('videos');

-- What has arrived of an upload. Any server can add the next part.
create table video_parts (
  clinic_id uuid not null,
  video_id uuid not null,
  first_byte bigint not null,
  bytes bigint not null,
  file_key text not null,
  primary key (clinic_id, video_id, first_byte),
  foreign key (clinic_id, video_id) references videos (clinic_id, id) on delete cascade
);
call restrict_to_clinic('video_parts');

create function clinics_with_stalled_videos(before timestamptz) returns setof uuid
language sql stable security definer set search_path = public, pg_temp
as $$
  select distinct clinic_id from videos
  where status in ('UPLOADING', 'PROCESSING') and touched_at < before
$$;
