-- A lane is one practitioner's place on one weekday. A course takes it for six weeks running.
-- Every course that touches the week before or after today is booked, half of the earlier ones, and
-- a quarter of the next. They are numbered from the newest, so a larger clinic only has a longer past.
create unlogged table seed.courses as
with lanes as (
  select place, weekday, slot, (place * 7 + weekday) * 12 + slot as lane
  from team, generate_series(0, 6) weekday, generate_series(0, {{slotsPerDay}} - 1) slot
), possible as (
  select place, slot, turn * 10000::bigint + lane as seed,
    {{today}}::date + weekday + 7 * seed.roll(lane, 1, 6) - 42 * turn as first_day
  from lanes, generate_series(0, 4 + {{appointments}} / ({{practitioners}} * {{slotsPerDay}} * 19)) turn
)
select (row_number() over (order by first_day desc, seed) - 1)::integer as course, *
from possible
where seed.roll(seed, 2, 100) < case
  when first_day > {{today}}::date + 7 then 25
  when first_day + 35 >= {{today}}::date - 7 then 100
  else 50 end
order by course limit ({{appointments}} + 5) / 6;

-- Three courses in five are a new client's. The others bring back one from up to a year before.
create unlogged table seed.episodes as
select course, place, slot, first_day, t.id as practitioner_id, t.name as practitioner_name,
  t.registration_number, client, seed.id('client', client) as client_id,
  seed.id('case', course) as case_id, least(first_day, {{today}}::date) as opened_on,
  case when seed.roll(client, 3, 100) < 15 then seed.id('insurer', client % 5) end as insurer_id,
  first_day + 42 < {{today}}::date as is_over
from courses join team t using (place),
  lateral (select course / 5 * 3 + least(course % 5, 2) as own) o,
  lateral (select own + {{practitioners}} * {{slotsPerDay}} * (7 + seed.roll(course, 4, 12))
    + seed.roll(course, 5, 240) as earlier) e,
  lateral (select least({{clients}} - 1,
    case when course % 5 > 2 and earlier < {{clients}} then earlier else own end) as client) c;

-- The smaller of two rolls makes the first names of each list the commonest.
create unlogged table seed.people as
select client, seed.id('client', client) as id, f.name as first_name, l.name as last_name, f.sex,
  f.name || ' ' || l.name as name, f.keys || l.keys as name_keys,
  f.plain || '.' || l.plain || client || '@example.test' as email,
  (7000000000 + client::bigint * 48271 % 999999937)::text as phone_digits,
  known.since - 16 * 365 - seed.roll(client, 6, 60 * 365) as date_of_birth,
  1 + seed.roll(client, 7, 120) || ' '
    || seed.pick(client, 8, '{Lantern Hill,Rope Walk,Alder Grove,Kiln Lane,Saltmarsh Road}') as street,
  known.since, known.insurer_id
from (
  select client, min(opened_on) as since, (array_agg(insurer_id))[1] as insurer_id
  from episodes group by client
) known
join first_names f on f.rank = least(seed.roll(client, 9, {{firstNames}}), seed.roll(client, 10, {{firstNames}}))
join last_names l on l.rank = case when seed.roll(client, 11, 4) = 0 then seed.roll(client, 12, 60)
  else least(seed.roll(client, 12, {{lastNames}}), seed.roll(client, 13, {{lastNames}})) end;

-- Oldest first, as a clinic would have written them.
create unlogged table seed.visits as
select visit, week, course, place, day, start, start + make_interval(mins => s.duration_minutes) as finish,
  seed.id('appointment', visit) as id, client, client_id, case_id, insurer_id, practitioner_id,
  practitioner_name, registration_number, s.id as service_id, s.name as service_name, s.price,
  s.tax_rate, s.buffer_after_minutes,
  least(start - interval '7 days', now() - interval '2 days') as booked_at,
  case
    when outcome < 6 and abs(day - {{today}}::date) > 7 then 'CANCELLED'
    when start + interval '45 minutes' > now() then case when outcome < 70 then 'BOOKED' else 'CONFIRMED' end
    when outcome > 96 then 'NO_SHOW'
    else 'COMPLETED' end::appointment_status as status
from episodes cross join generate_series(0, 5) week
cross join lateral (select course * 6 + week as visit, first_day + 7 * week as day) v
cross join lateral (select seed.roll(visit, 14, 100) as outcome,
  (day + time '08:00' + make_interval(mins => 45 * (slot + slot / 6))) at time zone {{timeZone}} as start) t
join (select s.*, n from generate_series(0, 3) n join services s on s.id = seed.id('service', n)) s
  on s.n = case when week = 0 then 0 else greatest(1, seed.roll(course, 15, 10) - 6) end
where visit < {{appointments}}
order by start, place;

create unlogged table seed.prescribed as
select e.*, seed.id('programme', course) as id, seed.id('version', course) as version_id,
  seed.id('login', client) as login_id
from episodes e where client % 2 = 0 and first_day < {{today}}::date order by course desc;

analyze episodes, people, visits, prescribed;
