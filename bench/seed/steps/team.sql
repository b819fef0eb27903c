-- The same number and purpose always give the same id or roll, so rows find each other without joins.
create function seed.id(kind text, n bigint) returns uuid language sql immutable
as $$ select overlay(overlay(md5(kind || n::text) placing '4' from 13) placing '8' from 17)::uuid $$;

create function seed.roll(n bigint, purpose integer, sides integer) returns integer
language sql immutable as $$ select ((hashint8extended(n, purpose) & 2147483647) % sides)::integer $$;

create function seed.pick(n bigint, purpose integer, choices text[]) returns text
language sql immutable as $$ select choices[1 + seed.roll(n, purpose, cardinality(choices))] $$;

-- Colleagues share the owner's password. The two after the practitioners are at the front desk.
insert into users (id, email, password_hash, first_name, last_name, last_membership_id)
select seed.id('user', n),
  case when n < {{practitioners}} then 'practitioner' || n else 'desk' || n - {{practitioners}} + 1 end
    || '@bench.test',
  (select password_hash from users), f.name, l.name, seed.id('member', n)
from generate_series(1, {{practitioners}} + 1) n
join first_names f on f.rank = n * 3 join last_names l on l.rank = n * 2;

insert into memberships (clinic_id, id, user_id, role, approval_status, title, registration_number, colour)
select {{clinic}}, seed.id('member', n), seed.id('user', n),
  case when n < {{practitioners}} then 'PRACTITIONER' else 'STAFF' end::member_role, 'APPROVED',
  case when n < {{practitioners}} then 'Physiotherapist' else 'Receptionist' end,
  case when n < {{practitioners}} then 'PH' || 100000 + n end,
  seed.pick(n, 1, '{#1d4ed8,#0f766e,#b45309,#7c3aed,#be123c}')
from generate_series(1, {{practitioners}} + 1) n;

create unlogged table seed.team as
select (row_number() over (order by u.email) - 1)::integer as place, m.id, m.registration_number,
  u.first_name || ' ' || u.last_name as name
from memberships m join users u on u.id = m.user_id where m.role = 'PRACTITIONER';

-- Open all week, so that today is a working day whenever the benchmark runs.
insert into working_hours (clinic_id, practitioner_id, weekday, start, "end")
select {{clinic}}, id, weekday, opens, closes
from team, generate_series(1, 7) weekday,
  (values ('08:00', '12:30'), ('13:15', '17:45')) span (opens, closes);

insert into rooms (clinic_id, id, name)
select {{clinic}}, seed.id('room', place), 'Room ' || place / 2 + 1 from team where place % 2 = 0;

insert into services (clinic_id, id, name, category, duration_minutes, buffer_after_minutes, price,
  tax_rate, colour, bookable_online)
select {{clinic}}, seed.id('service', n), name, 'Physiotherapy', minutes, 45 - minutes, price, tax,
  colour, true
from (values
  (0, 'Initial assessment', 45, 6800, 0, '#2563eb'), (1, 'Follow-up', 30, 4800, 0, '#0d9488'),
  (2, 'Extended follow-up', 45, 6200, 0, '#7c3aed'), (3, 'Sports massage', 45, 5000, 20, '#ea580c')
) service (n, name, minutes, price, tax, colour);

insert into contacts (clinic_id, id, kind, name, email, address)
select {{clinic}}::uuid, seed.id('doctor', rank), 'DOCTOR'::contact_kind, 'Dr ' || name,
  'doctor' || rank || '@example.test', rank + 1 || E' Ferry Terrace\nBristol'
from last_names where rank < 40
union all
select {{clinic}}, seed.id('insurer', rank), 'INSURER', name || ' Health',
  'claims' || rank || '@example.test', rank + 1 || E' Corn Street\nLondon'
from last_names where rank < 5;

insert into billing_settings (clinic_id, invoice_prefix, first_invoice_number, credit_note_prefix,
  term_days, staff_check_out, version)
values ({{clinic}}, 'INV-', 1, 'CN-', 14, true, 1) on conflict do nothing;
