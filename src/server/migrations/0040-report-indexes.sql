-- A report starts from its dates, and a list from what is still open, however long the history.
create index on programmes (clinic_id, closed_at);
create index on write_offs (clinic_id, date);
create index on payments (clinic_id, payer_id) where credit > 0;
create index on exercise_logs (clinic_id, client_id, done_at);
