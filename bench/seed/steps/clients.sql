insert into clients (clinic_id, id, first_name, last_name, sex, date_of_birth, email, phone,
  address_line1, city, postcode, occupation, referral_source, medical_alerts, doctor_id, insurer_id,
  search_keys, created_at, updated_at, changed_at)
select {{clinic}}, id, first_name, last_name, sex::sex, date_of_birth, email, '0' || phone_digits,
  street, 'Bristol', 'BS' || 1 + seed.roll(client, 20, 16) || ' 4AX',
  seed.pick(client, 21, '{Teacher,Nurse,Electrician,Chef,Gardener,Accountant,Retired,Student}'),
  seed.pick(client, 22, '{GP,A friend,Web search,Running club,Insurer}'),
  case when seed.roll(client, 23, 20) = 0 then 'Takes warfarin' end,
  seed.id('doctor', seed.roll(client, 24, 40)), insurer_id,
  name_keys || array_to_tsvector(array[
    '#' || phone_digits, '%' || reverse(phone_digits), '@' || email, '*' || date_of_birth]),
  since - 7, since - 7, since - 7
from people order by since;

insert into consents (clinic_id, id, client_id, kind, given, decided_on, method, recorded_at)
select {{clinic}}, seed.id('consent' || kind, client), id, kind,
  kind <> 'MARKETING' or client % 2 = 0, since - 7, 'WRITTEN', since - 7
from people, unnest(enum_range(null::consent_kind)) kind order by since;

insert into cases (clinic_id, id, client_id, complaint, practitioner_id, referrer_id, payer_id,
  session_cap, opened_on, discharged_on, discharge_reason)
select {{clinic}}, case_id, client_id,
  seed.pick(course, 25, '{Low back pain,Neck pain,Sprained ankle,Tennis elbow,Frozen shoulder,Knee after surgery}'),
  practitioner_id, case when course % 3 = 0 then seed.id('doctor', seed.roll(client, 24, 40)) end,
  insurer_id, case when insurer_id is not null then 8 end, opened_on,
  case when is_over then first_day + 35 end,
  case when is_over then
    seed.pick(course, 26, '{GOALS_MET,GOALS_MET,SELF_MANAGING,REFERRED_ON,STOPPED_ATTENDING}')
  end::discharge_reason
from episodes order by course desc;

insert into recalls (clinic_id, id, client_id, due_on, reason, practitioner_id, created_at,
  completed_at, completed_by, changed_at)
select {{clinic}}, seed.id('recall', course), client_id, first_day + 125, 'Ask how it is going',
  practitioner_id, first_day + 35, case when done then first_day + 126 end,
  case when done then practitioner_id end, first_day + 35
from episodes, lateral (select first_day + 135 < {{today}}::date as done) d
where is_over and course % 10 = 0 order by course desc;
