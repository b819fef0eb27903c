join services v on v.clinic_id = $1 and v.id = s.service_id
join memberships m on m.clinic_id = $1 and m.id = s.practitioner_id
join users u on u.id = m.user_id
left join rooms r on r.clinic_id = $1 and r.id = s.room_id
