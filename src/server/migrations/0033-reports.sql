-- Aged debt starts from what is owed now, and takes back what has happened since its day.
create index on invoices (clinic_id, date) where balance > 0;
create index on allocations (clinic_id, date);
create index on voucher_entries (clinic_id, date);
create index on outcomes (clinic_id, measured_on);
