-- When a client or a case had its other visits is read from these alone.
drop index appointments_clinic_id_client_id_idx, appointments_clinic_id_case_id_idx;
create index on appointments (clinic_id, client_id) include (id, session_id, status, created_at);
create index on appointments (clinic_id, case_id) include (session_id, status) where case_id is not null;
create index on sessions (clinic_id, id) include (start);

create index open_cases on cases (clinic_id) where discharged_on is null;
