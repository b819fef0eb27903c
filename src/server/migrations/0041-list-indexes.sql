-- Lists of the few records that need work, among all the years' that do not.
create index on invoices (clinic_id, date) where status <> 'ISSUED';
create index on charges (clinic_id) where grounds <> 'VISIT';
create index on appointments (clinic_id) where status in ('CANCELLED', 'NO_SHOW') or imported_history;

-- What is still to invoice is in the first of these, and not twice in the second.
create index on appointments (clinic_id, id)
  where not imported_history and (status in ('COMPLETED', 'NO_SHOW') or cancelled_late);
create index on charges (clinic_id, appointment_id) where not credited;
