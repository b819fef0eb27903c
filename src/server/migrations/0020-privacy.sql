alter table clinics
  add retention_years integer not null default 8,
  add retention_until_age integer not null default 25;

alter table clients add erased_at timestamptz;
create trigger erased_stays before update or delete on clients
for each row when (old.erased_at is not null) execute function keep_unchanged();

create index on clients (clinic_id, id) where erased_at is not null;

-- Nothing is added to an erased record. It fires after the foreign key's check, which waits for an
-- erasure that is under way. The accounts are left out: a refund may still be owed.
create function refuse_erased() returns trigger language plpgsql as $$
begin
  if exists (
    select from added join clients c on c.clinic_id = added.clinic_id and c.id = added.client_id
    where c.erased_at is not null
  ) then
    raise exception 'This client is erased' using errcode = 'restrict_violation', constraint = 'not_erased';
  end if;
  return null;
end $$;
do $$
declare
  part text;
begin
  foreach part in array array['appointments', 'wait_list_entries', 'relations', 'consents',
    'recalls', 'cases', 'notes', 'outcomes', 'letters', 'client_forms', 'client_files',
    'programme_requests', 'programmes', 'exercises']
  loop
    execute format('create trigger not_erased after insert on %I referencing new table as added
      for each statement execute function refuse_erased()', part);
  end loop;
end $$;

-- The details of a client who was merged into another, as they were then.
create table merged_clients (
  clinic_id uuid not null,
  former_id uuid not null,
  client_id uuid not null,
  details jsonb not null,
  merged_at timestamptz not null,
  primary key (clinic_id, former_id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id)
);
create index on merged_clients (clinic_id, client_id);
call restrict_to_clinic('merged_clients');

-- Every column that refers to a client, from the catalogue, so that a new table is never missed.
create view client_references as
select key.conrelid::regclass::text as table_name, referring.attname::text as column_name
from pg_constraint key
join pg_attribute id on id.attrelid = key.confrelid and id.attname = 'id'
join pg_attribute referring on referring.attrelid = key.conrelid
  and referring.attnum = key.conkey[array_position(key.confkey, id.attnum)]
where key.confrelid = 'clients'::regclass;
grant select on client_references to kinehub_app;

-- The two ways round `keep_unchanged`. They run as the owner, so each applies the clinic itself,
-- and each writes its own audit entry, so that neither can be used without one.
create function merge_client(kept uuid, former uuid, actor uuid, at timestamptz) returns void
language plpgsql security definer set search_path = public, pg_temp as $$
declare
  clinic constant uuid := current_clinic_id();
  reference record;
begin
  insert into audit_log (clinic_id, at, actor_id, action, subject_id, details)
  values (clinic, at, actor, 'client.merged', kept, jsonb_build_object('formerId', former));

  -- Undoing an import must not take back what has since become part of another client.
  delete from imported_clients where clinic_id = clinic and client_id = former;
  for reference in select * from client_references loop
    execute format('update %1$s set %2$I = $1 where clinic_id = $2 and %2$I = $3',
      reference.table_name, reference.column_name)
    using kept, clinic, former;
  end loop;
  delete from clients where clinic_id = clinic and id = former;

  -- What joined the two now joins one client to themselves, or stands twice.
  update clients set billed_client_id = null
  where clinic_id = clinic and id = kept and billed_client_id = kept;
  delete from relations where clinic_id = clinic and client_id = kept and relative_client_id = kept;
  delete from distinct_pairs where clinic_id = clinic and client_id = kept and other_client_id = kept;
  delete from voucher_holders twice using voucher_holders once
  where twice.clinic_id = clinic and once.clinic_id = clinic and twice.client_id = kept
    and once.client_id = kept and twice.voucher_id = once.voucher_id and twice.id > once.id;
end $$;

create function erase_client(erased uuid, actor uuid, at timestamptz) returns void
language plpgsql security definer set search_path = public, pg_temp as $$
declare
  clinic constant uuid := current_clinic_id();
  no_name constant text := 'Erased client';
  -- The diary and the accounts keep their rows. A client's rows in any other table are deleted.
  kept constant text[] := '{clients,appointments,invoices,payments,vouchers,voucher_entries}';
  client clients;
  relatives uuid[];
  deletions text;
begin
  select * into strict client from clients where clinic_id = clinic and id = erased;
  insert into audit_log (clinic_id, at, actor_id, action, subject_id)
  values (clinic, at, actor, 'client.erased', erased);

  -- Relatives who are on record for this client alone.
  select array_agg(c.id) into relatives from contacts c
  where c.clinic_id = clinic and c.kind = 'RELATIVE'
    and (c.id = client.billed_contact_id or c.id in (
      select relative_contact_id from relations where clinic_id = clinic and client_id = erased))
    and not exists (
      select from relations where clinic_id = clinic and relative_contact_id = c.id and client_id <> erased)
    and not exists (
      select from clients where clinic_id = clinic and billed_contact_id = c.id and id <> erased);
  update contacts set name = 'Erased relative', organisation = null, email = null, phone = null,
    address = null, note = null, archived = true, version = version + 1
  where clinic_id = clinic and id = any(relatives);

  update appointments set note = null, cancellation_reason = null, case_id = null, version = version + 1
  where clinic_id = clinic and client_id = erased;
  delete from appointment_events where clinic_id = clinic and appointment_id in (
    select id from appointments where clinic_id = clinic and client_id = erased);

  update invoice_lines l set description = replace(l.description, i.client_name, no_name)
  from invoices i
  where l.clinic_id = clinic and i.clinic_id = clinic and i.id = l.invoice_id
    and i.client_id = erased and i.client_name <> '';
  update write_offs set reason = null where clinic_id = clinic and invoice_id in (
    select id from invoices where clinic_id = clinic and client_id = erased);
  update invoices set client_name = no_name, policy_number = null, reference = null, note = null,
    void_reason = null
  where clinic_id = clinic and client_id = erased;
  update invoices set payer_address = null,
    payer_name = case when payer_id = erased then no_name else 'Erased relative' end
  where clinic_id = clinic and payer_id = any(relatives || erased);
  update payments set reference = null, note = null
  where clinic_id = clinic and (client_id = erased or payer_id = any(relatives || erased));
  with theirs as (
    update vouchers set recipient_name = null, message = null
    where clinic_id = clinic and (buyer_client_id = erased or id in (
      select voucher_id from voucher_holders where clinic_id = clinic and client_id = erased))
    returning id
  )
  update voucher_entries set note = null
  where clinic_id = clinic and event <> 'EXTENDED'
    and (client_id = erased or voucher_id in (select id from theirs));

  -- Their programmes go first, since those hold their clips. The rest go in one statement, at
  -- whose end the keys between them are checked.
  delete from programmes where clinic_id = clinic and client_id = erased;
  select string_agg(format('%I as (delete from %s where clinic_id = $1 and $2 in (%s))',
    'from_' || table_name, table_name, columns), ', ')
  into deletions
  from (
    select table_name, string_agg(quote_ident(column_name), ', ') as columns
    from client_references where table_name <> all(kept) group by table_name
  ) as tables;
  execute format('with %s select', deletions) using clinic, erased;

  update clients set billed_client_id = null, version = version + 1
  where clinic_id = clinic and billed_client_id = erased;
  -- Whatever may be empty is emptied, so that a later column is never missed.
  execute (
    select format('update clients set %s, last_name = $3, erased_at = $4, archived = true,
      deceased = false, tags = default, own_fields = default, search_keys = '''',
      version = version + 1, updated_at = $4 where clinic_id = $1 and id = $2',
      string_agg(format('%I = null', attname), ', '))
    from pg_attribute
    where attrelid = 'clients'::regclass and attnum > 0 and not attisdropped and not attnotnull
      and attgenerated = '' and attname not in ('last_name', 'erased_at')
  ) using clinic, erased, no_name, at;
end $$;
