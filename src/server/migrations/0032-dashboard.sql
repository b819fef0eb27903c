-- One practitioner has put a client's row of "Needs attention" off. A merge may leave two.
create table attention_snoozes (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  practitioner_id uuid not null,
  client_id uuid not null,
  wakes_on date not null,
  -- What the row said then. A reason with any other mark wakes it.
  marks text[] not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, practitioner_id) references memberships (clinic_id, id) on delete cascade,
  foreign key (clinic_id, client_id) references clients (clinic_id, id) on delete cascade
);
create index on attention_snoozes (clinic_id, practitioner_id);
create index on attention_snoozes (clinic_id, client_id);
call restrict_to_clinic('attention_snoozes');
create trigger not_erased after insert on attention_snoozes referencing new table as added
for each statement execute function refuse_erased();

-- The dashboard starts from what is still open, which stays few as the years add up.
create index active_programmes on programmes (clinic_id, client_id) where status = 'ACTIVE';
create index owed_invoices on invoices (clinic_id, due_date) where status = 'ISSUED' and balance > 0;
