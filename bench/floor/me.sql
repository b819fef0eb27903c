select u.id, u.email, u.first_name as "firstName", u.last_name as "lastName", m.role,
  m.id as "membershipId", c.name as "clinicName",
  (select count(*) from unread_messages where clinic_id = $1 and member_id = m.id) as "totalUnreadCount",
  json_build_object('approvalStatus', m.approval_status) as profile, null as awaiting,
  coalesce(r.requires_two_factor, false) and u.totp_secret is null as "lacksTwoFactor",
  m.own_takings_only as "ownTakingsOnly", m.export_withheld as "exportWithheld",
  r.idle_minutes as "idleMinutes", true as "mailGoesToOutbox", false as "sendsSms",
  json_build_object('id', c.id, 'timeZone', c.time_zone, 'currency', c.currency, 'locale', c.locale,
    'country', c.country) as clinic,
  (select json_agg(json_build_object('id', own.id, 'role', own.role, 'clinicId', k.id, 'clinicName', k.name))
    from memberships own join clinics k on k.id = own.clinic_id
    where own.user_id = u.id and own.active) as memberships
from memberships m join users u on u.id = m.user_id join clinics c on c.id = m.clinic_id
left join security_rules r on r.clinic_id = c.id
where m.clinic_id = $1 and m.id = $2
