-- Every second client uses the portal, and is given a programme at the start of each course.
insert into portal_logins (clinic_id, id, email, last_seen_at)
select {{clinic}}, seed.id('login', client), email, since from people where client % 2 = 0;

insert into portal_access (clinic_id, id, login_id, client_id, invited_at, self_made)
select {{clinic}}, seed.id('access', client), seed.id('login', client), id, since, false
from people where client % 2 = 0;

insert into programmes (clinic_id, id, client_id, status, published_number, case_id, author_id,
  updated_at, closed_at, changed_at)
select {{clinic}}, id, client_id, case when is_over then 'COMPLETED' else 'ACTIVE' end::programme_status,
  1, case_id, practitioner_id, first_day, case when is_over then first_day + 42 end, first_day
from prescribed;

insert into programme_versions (clinic_id, id, programme_id, number, title, published_at, published_by)
select {{clinic}}, version_id, id, 1, 'Strength and control', first_day + time '18:00', practitioner_id
from prescribed;

insert into programme_exercises (clinic_id, id, version_id, position, exercise_id, dosage)
select {{clinic}}, seed.id('dose', course * 4 + position), version_id, position,
  library.ids[1 + (course + position * 7) % cardinality(library.ids)],
  '{"sets": 2, "repetitions": 10, "timesPerDay": 1}'
from prescribed, generate_series(0, 3) position,
  (select array_agg(id order by catalogue_key) as ids from exercises) library;

-- Each client has a keenness of their own, from one day in ten to six.
insert into exercise_logs (clinic_id, id, client_id, programme_id, version_number, login_id, done_at,
  done_on, exercises, done, pain, received_at)
select {{clinic}}, seed.id('log', n), client_id, id, 1, login_id, day + time '07:30', day,
  '[{"position": 0, "setsDone": 2}, {"position": 1, "setsDone": 2}, {"position": 2, "setsDone": 2},
    {"position": 3, "setsDone": 1}]',
  true, case when seed.roll(n, 60, 200) = 0 then 8 else 4 - nth / 12 end, day + time '07:30'
from prescribed, generate_series(1, 41) nth, lateral (select course * 42 + nth as n, first_day + nth as day) l
where day < {{today}}::date and seed.roll(n, 61, 10) <= seed.roll(client, 62, 6)
order by day;

insert into pain_flags (clinic_id, id, client_id, log_id, reported_at, pain, threshold, seen_at)
select clinic_id, id, client_id, id, done_at, pain, 7,
  case when done_on < {{today}}::date - 3 then done_at + interval '3 hours' end
from exercise_logs where pain >= 7;
