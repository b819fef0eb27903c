-- The constraint `practitioner_is_free` refuses a clash.
with service as (
  select * from services where clinic_id = $1 and id = $4
), s as (
  insert into sessions (clinic_id, practitioner_id, service_id, start, "end", buffer_before_minutes,
    buffer_after_minutes, capacity, mode, scheduled, live, squeeze_in, imported)
  select $1, $3, id, $5, $5::timestamptz + make_interval(mins => duration_minutes),
    buffer_before_minutes, buffer_after_minutes, capacity, mode, false, true, false, false
  from service returning *
), a as (
  insert into appointments (clinic_id, session_id, client_id, status, price, tax_rate, client_reached,
    cancelled_late, fee_waived, created_at)
  select $1, s.id, $2, 'BOOKED', price, tax_rate, false, false, false, now() from s, service returning *
)
select {{attendee}}, {{placement}}, 'NOT_INVOICED' as "paymentStatus", s.id as "sessionId",
  a.case_id as "caseId", a.price, a.tax_rate as "taxRate", null as cancellation, false as "bookedOnline",
  a.created_at as "createdAt", json_build_array(a.id) as "bookedIds", '[]'::json as "skippedStarts"
from a join clients c on c.clinic_id = $1 and c.id = a.client_id, s {{placement-joins}}
