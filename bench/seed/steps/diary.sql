-- What is over ten years old came from an earlier system.
insert into sessions (clinic_id, id, practitioner_id, service_id, room_id, start, "end",
  buffer_before_minutes, buffer_after_minutes, capacity, mode, scheduled, live, squeeze_in, imported)
select {{clinic}}, seed.id('session', visit), practitioner_id, service_id,
  case when place % 2 = 0 then seed.id('room', place) end, start, finish, 0, buffer_after_minutes,
  1, 'IN_PERSON', false, status not in ('CANCELLED', 'NO_SHOW'), false,
  day < {{today}}::date - 3653
from visits;

insert into appointments (clinic_id, id, session_id, client_id, case_id, status, previous_status,
  price, tax_rate, client_reached, cancelled_at, cancelled_by, cancellation_reason, cancelled_late,
  fee_waived, created_at, changed_at, session_start, session_practitioner_id, session_service_id)
select {{clinic}}, id, seed.id('session', visit), client_id, case_id, status,
  case when status <> 'BOOKED' then 'BOOKED' end::appointment_status, price, tax_rate, false,
  case when status = 'CANCELLED' then booked_at + interval '1 day' end,
  case when status = 'CANCELLED' then 'CLIENT' end::canceller,
  case when status = 'CANCELLED' then seed.pick(visit, 30, '{Unwell,Work,Childcare fell through}') end,
  false, status = 'NO_SHOW', booked_at, least(finish, now()), start, practitioner_id, service_id
from visits;

insert into appointment_events (clinic_id, appointment_id, at, actor_id, event)
select {{clinic}}, id, at, practitioner_id, event
from visits, lateral (values
  (booked_at, jsonb_build_object('kind', 'BOOKED', 'inSeries', false, 'practitioner', practitioner_name,
    'span', jsonb_build_object('start', date_part('epoch', start)::bigint * 1000,
      'end', date_part('epoch', finish)::bigint * 1000))),
  (least(finish, now()), case status
    when 'BOOKED' then null
    when 'CANCELLED' then '{"kind": "CANCELLED", "by": "CLIENT", "late": false, "reason": null, "feeWaived": false}'
    else jsonb_build_object('kind', 'STATUS', 'from', 'BOOKED', 'to', status) end)
) history (at, event)
where event is not null;

insert into time_off (clinic_id, id, practitioner_id, kind, start, "end", note)
select {{clinic}}, seed.id('leave', place), id, 'LEAVE',
  ({{today}}::date + 80 + place)::timestamp at time zone {{timeZone}},
  ({{today}}::date + 83 + place)::timestamp at time zone {{timeZone}}, 'Holiday'
from team;

insert into wait_list_entries (clinic_id, id, client_id, service_id, status, created_at, changed_at)
select {{clinic}}, seed.id('waiting', course), client_id, seed.id('service', 1),
  case when is_over then 'BOOKED' else 'WAITING' end::wait_status, opened_on, opened_on
from episodes where course % 100 = 0 order by course desc;
