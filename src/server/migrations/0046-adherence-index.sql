-- Adherence needs only the days of a programme's logs, which lie scattered among everyone else's.
drop index exercise_logs_clinic_id_programme_id_done_at_idx;
create index logs_of_programme on exercise_logs (clinic_id, programme_id, done_at) include (done_on, done);
