-- The login that asked. No other login sees the request, not even another guardian's.
alter table programme_requests
  add login_id uuid,
  add foreign key (clinic_id, login_id) references portal_logins (clinic_id, id)
    on delete set null (login_id);
create index on programme_requests (clinic_id, login_id) where login_id is not null;

-- What a client filmed to go with their request.
create table request_videos (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  request_id uuid not null,
  status video_status not null default 'PROCESSING',
  -- The file as it was sent, until it has been prepared or refused.
  upload_key text,
  failure text,
  file_key text,
  media_type text,
  bytes bigint,
  seconds double precision,
  width integer,
  height integer,
  poster_key text,
  poster_bytes integer,
  primary key (clinic_id, id),
  unique (clinic_id, request_id),
  foreign key (clinic_id, request_id) references programme_requests (clinic_id, id)
    on delete cascade,
  check ((status = 'READY') = (file_key is not null)),
  check ((status = 'PROCESSING') = (upload_key is not null))
);
call restrict_to_clinic('request_videos');

call show_in_portal('programme_requests',
  'client_id = any(portal_clients()) and login_id = portal_login()');
call show_in_portal('request_videos',
  'exists (select from programme_requests r where r.id = request_id)');
call show_in_portal('exercises', '(visibility = ''PUBLIC'' and not archived)
  or exists (select from programme_exercises held where held.exercise_id = exercises.id)');
