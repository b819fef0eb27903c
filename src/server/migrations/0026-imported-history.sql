create type import_kind as enum
  ('clients', 'services', 'cases', 'appointments', 'notes', 'balances', 'vouchers', 'attachments');
alter table imports add kind import_kind not null default 'clients';

-- What an import did to a record other than a client, for as long as that has not been taken back.
create table imported_records (
  clinic_id uuid not null,
  import_id uuid not null,
  position bigint generated always as identity,
  -- Recognises the record in a later file: a hash of its old id, or of what else tells it apart.
  key text not null,
  record_id uuid not null,
  client_id uuid,
  -- Where the file had it.
  row integer not null,
  -- Of what the file said.
  fingerprint text not null,
  -- The record's, as the import left it. Any other means that it was edited since.
  version integer not null,
  -- What was stored, so that undoing a later import can put it back. Null where a row stood for
  -- nothing any more, such as a debt that has been paid.
  content jsonb,
  is_update boolean not null,
  kept kept_reason,
  primary key (clinic_id, import_id, position),
  foreign key (clinic_id, import_id) references imports,
  foreign key (clinic_id, client_id) references clients on delete cascade
);
create index on imported_records (clinic_id, key);
create index on imported_records (clinic_id, client_id);
call restrict_to_clinic('imported_records');

alter table appointments
  add import_id uuid,
  add wants_reminders boolean not null default true,
  -- It was over when it was imported. The old system billed it, and has its note.
  add imported_history boolean not null default false,
  add foreign key (clinic_id, import_id) references imports;
create index on appointments (clinic_id, import_id) where import_id is not null;

-- A visit that is moved to after its import takes place here, and so is billed here.
create function leave_history() returns trigger language plpgsql as $$
begin
  update appointments a set imported_history = false
  where a.clinic_id = new.clinic_id and a.session_id = new.id and a.imported_history
    and new.start > (select created_at from imports where clinic_id = a.clinic_id and id = a.import_id);
  return null;
end $$;
create trigger leave_history after update on sessions for each row
when (new.start > old.start) execute function leave_history();

-- A service that an import of appointments had to add. Undoing that removes it, unless it is in use.
alter table services add import_id uuid, add foreign key (clinic_id, import_id) references imports;
alter table notes add import_id uuid, add foreign key (clinic_id, import_id) references imports;

-- An opening balance is a debt that is no income and takes no number, or a credit that is no money
-- received. A credit note or a reversal that corrects one is neither of these too.
alter table invoices
  add opening boolean not null default false,
  drop constraint numbered_on_issue,
  add constraint numbered_on_issue
    check ((status = 'DRAFT' or (opening and kind = 'INVOICE')) = (sequence is null));
alter table payments add opening boolean not null default false;

create function inherit_opening() returns trigger language plpgsql as $$
begin
  if tg_table_name = 'invoices' then
    new.opening := exists (
      select from invoices where clinic_id = new.clinic_id and id = new.credits_invoice_id and opening);
  else
    new.opening := exists (
      select from payments where clinic_id = new.clinic_id and id = new.reverses_id and opening);
  end if;
  return new;
end $$;
create trigger inherit_opening before insert on invoices for each row
when (new.credits_invoice_id is not null) execute function inherit_opening();
create trigger inherit_opening before insert on payments for each row
when (new.reverses_id is not null) execute function inherit_opening();

create or replace view income_entries with (security_invoker = true) as
select i.clinic_id, i.date, i.kind::text as source, i.client_id, l.practitioner_id, l.service_id,
  l.product_id, l.net as amount
from invoices i join invoice_lines l on l.clinic_id = i.clinic_id and l.invoice_id = i.id
where i.status = 'ISSUED' and l.voucher_id is null and not i.opening
union all
select clinic_id, date, 'PACK', client_id, practitioner_id, service_id, null, -amount
from voucher_entries where event in ('SESSION_USED', 'SESSION_RETURNED');

create or replace function grounds_to_charge(a appointments) returns text language sql stable as $$
  select case
    when a.imported_history then 'NONE'
    when a.status not in ('CANCELLED', 'NO_SHOW') then 'VISIT'
    when not a.fee_waived and (a.status = 'NO_SHOW' or a.cancelled_late) then 'FEE'
    else 'NONE' end
$$;

-- What was left on a voucher when it came from the old system.
alter type voucher_event add value 'IMPORTED';

-- The way round `keep_unchanged` for taking an import back. It reaches only what an import made, and
-- the foreign keys stop it at whatever has been paid, credited or spent since.
create function remove_imported(ids uuid[]) returns void
language plpgsql security definer set search_path = public, pg_temp as $$
declare
  clinic constant uuid := current_clinic_id();
begin
  delete from notes n where clinic_id = clinic and id = any(ids) and import_id is not null
    and not exists (select from note_amendments where clinic_id = clinic and note_id = n.id);
  delete from invoices where clinic_id = clinic and id = any(ids) and opening and kind = 'INVOICE';
  delete from payments where clinic_id = clinic and id = any(ids) and opening and kind = 'PAYMENT';
  with opened as (
    delete from voucher_entries where clinic_id = clinic and voucher_id = any(ids) and event = 'IMPORTED'
    returning voucher_id
  )
  delete from vouchers where clinic_id = clinic and id in (select voucher_id from opened);
end $$;
