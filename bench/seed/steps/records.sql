-- A few visits of the last three days are still to be written up.
insert into notes (clinic_id, id, client_id, author_id, appointment_id, case_id, date, title, sections,
  text, marks, signed_at, signed_name, created_at, updated_at, changed_at)
select {{clinic}}, seed.id('note', visit), client_id, practitioner_id, id, case_id, day, 'SOAP note',
  '[{"heading": "Subjective", "hint": null, "text": "Overdid it at the weekend, but it settled within a day."},
    {"heading": "Objective", "hint": null, "text": "Range is better by ten degrees. Mobilisation and balance work."},
    {"heading": "Assessment", "hint": null, "text": "Range and tolerance are better than at assessment."},
    {"heading": "Plan", "hint": null, "text": "Add a set to each exercise. Review next visit."}]',
  '', '[]', case when signed then finish end, case when signed then practitioner_name end,
  finish, finish, finish
from visits, lateral (select day < {{today}}::date - 3 or visit % 7 > 1 as signed) s
where status = 'COMPLETED' and (signed or visit % 7 = 1);

insert into outcomes (clinic_id, id, client_id, case_id, measure, value, measured_on, recorded_by, created_at)
select {{clinic}}, seed.id('outcome' || measure, visit), client_id, case_id, measure::outcome_measure,
  value, day, practitioner_id, finish
from visits, lateral (values
  ('PAIN', greatest(0, 5 + seed.roll(course, 40, 4) - week * seed.roll(course, 41, 4) / 2)),
  ('ODI', case when course % 3 = 0 then 44 - 2 * week * seed.roll(course, 41, 4) end)
) score (measure, value)
where status = 'COMPLETED' and week in (0, 2, 5) and value is not null;

insert into audit_log (clinic_id, at, actor_id, action, subject_id, details)
select {{clinic}}, at, practitioner_id, action, subject_id, details
from visits, lateral (values
  (booked_at, 'appointment.booked', id, null),
  (finish, 'note.signed', seed.id('note', visit), jsonb_build_object('clientId', client_id))
) entry (at, action, subject_id, details)
where action = 'appointment.booked' or (status = 'COMPLETED' and day < {{today}}::date - 3);
