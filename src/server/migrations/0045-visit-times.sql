-- An appointment repeats when its session is, with whom and for what, so that a year's visits, or a
-- client's, are read without looking up each session. The foreign key keeps the copies true.
drop index appointments_clinic_id_client_id_id_session_id_status_creat_idx,
  appointments_clinic_id_case_id_session_id_status_idx, sessions_clinic_id_id_start_idx;

alter table appointments
  add session_start timestamptz, add session_practitioner_id uuid, add session_service_id uuid,
  disable trigger user;
update appointments a
set session_start = s.start, session_practitioner_id = s.practitioner_id, session_service_id = s.service_id
from sessions s where s.clinic_id = a.clinic_id and s.id = a.session_id;

alter table sessions add constraint session_as_copied unique (clinic_id, id, start, practitioner_id, service_id);
alter table appointments
  enable trigger user,
  alter session_start set not null,
  alter session_practitioner_id set not null,
  alter session_service_id set not null,
  drop constraint appointments_clinic_id_session_id_fkey,
  add constraint follows_its_session
    foreign key (clinic_id, session_id, session_start, session_practitioner_id, session_service_id)
    references sessions (clinic_id, id, start, practitioner_id, service_id) on update cascade;

create function copy_session() returns trigger language plpgsql as $$
begin
  select start, practitioner_id, service_id
  into new.session_start, new.session_practitioner_id, new.session_service_id
  from sessions where clinic_id = new.clinic_id and id = new.session_id;
  return new;
end $$;
create trigger copy_first_session before insert on appointments
  for each row execute function copy_session();
create trigger copy_other_session before update on appointments
  for each row when (new.session_id <> old.session_id) execute function copy_session();

create index on appointments (clinic_id, session_start);
create index visits_of_client on appointments (clinic_id, client_id, session_start)
  include (id, session_id, status, created_at, case_id);
create index visits_of_case on appointments (clinic_id, case_id)
  include (session_id, session_start, status) where case_id is not null;
