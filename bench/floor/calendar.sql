select {{placement}}, s.id, s.live, s.version, (
  select json_agg(attendee) from (
    select {{attendee}}, coalesce((
      select payment_status from appointment_billing b where b.clinic_id = $1 and b.appointment_id = a.id
    ), 'NOT_INVOICED') as "paymentStatus"
    from appointments a join clients c on c.clinic_id = $1 and c.id = a.client_id
    where a.clinic_id = $1 and a.session_id = s.id
  ) attendee
) as attendees
from sessions s {{placement-joins}}
where s.clinic_id = $1
  and s.start >= $2::timestamp at time zone $4 and s.start < ($3::date + 1)::timestamp at time zone $4
  and (s.live or (
    select bool_or(status = 'NO_SHOW') from appointments where clinic_id = $1 and session_id = s.id))
order by s.start, s.id
