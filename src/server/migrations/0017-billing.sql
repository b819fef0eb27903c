-- The books. Documents and entries are only ever added. The running sums beside them (what is paid
-- of an invoice, what is left of a payment or a voucher) are kept by triggers, so their checks hold
-- whatever the application does. A payer is a client or a contact; `payer_id` is whichever is set.

create table billing_settings (
  clinic_id uuid primary key references clinics,
  invoice_prefix text not null,
  first_invoice_number integer not null,
  credit_note_prefix text not null,
  locked_before date,
  term_days integer not null,
  tax_number text,
  payment_details text,
  payment_link text,
  footer text,
  staff_check_out boolean not null,
  -- {percent} of the price, or a fixed {amount}.
  late_cancellation_fee jsonb,
  no_show_fee jsonb,
  version integer not null
);
call restrict_to_clinic('billing_settings');

create table products (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  name text collate "und-x-icu" not null,
  price bigint not null check (price >= 0),
  tax_rate numeric(7, 4) not null,
  archived boolean not null default false,
  version integer not null default 1,
  primary key (clinic_id, id)
);
call restrict_to_clinic('products');

-- After two clients are merged there may be two rows for one payer. The later one counts.
create table payer_terms (
  clinic_id uuid not null,
  id bigint generated always as identity,
  payer_client_id uuid,
  payer_contact_id uuid,
  payer_id uuid not null generated always as (coalesce(payer_client_id, payer_contact_id)) stored,
  term_days integer,
  -- A price by service id.
  prices jsonb not null,
  version integer not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, payer_client_id) references clients (clinic_id, id),
  foreign key (clinic_id, payer_contact_id) references contacts (clinic_id, id),
  constraint has_one_payer check (num_nonnulls(payer_client_id, payer_contact_id) = 1)
);
create index on payer_terms (clinic_id, payer_id);
call restrict_to_clinic('payer_terms');

create type voucher_kind as enum ('GIFT', 'PACK', 'DISCOUNT');
create type voucher_closing as enum ('VOID', 'REFUNDED');

create table vouchers (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  kind voucher_kind not null,
  code text not null,
  name text,
  -- A gift's value, a pack's price, or what a discount takes off.
  amount bigint check (amount >= 0),
  percent numeric(7, 4),
  -- A pack's sessions, or how often a discount may be used; null is without limit.
  uses integer check (uses > 0),
  service_ids uuid[] not null default '{}',
  buyer_client_id uuid,
  recipient_name text,
  message text,
  issued_on date not null,
  -- The last day on which it can be used.
  expires_on date,
  closed voucher_closing,
  -- Sums of its entries. `balance` is what the clinic owes on it, without tax.
  balance bigint not null default 0,
  used integer not null default 0,
  version integer not null default 1,
  created_at timestamptz not null,
  primary key (clinic_id, id),
  unique (clinic_id, code),
  foreign key (clinic_id, buyer_client_id) references clients (clinic_id, id),
  constraint never_overspent check (balance >= 0 and used >= 0 and used <= coalesce(uses, used))
);
create index on vouchers (clinic_id, issued_on);
create index on vouchers (clinic_id, buyer_client_id);
call restrict_to_clinic('vouchers');

-- Whose visits a pack pays for, or whom a gift is meant for.
create table voucher_holders (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  voucher_id uuid not null,
  client_id uuid not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, voucher_id) references vouchers (clinic_id, id) on delete cascade,
  foreign key (clinic_id, client_id) references clients (clinic_id, id)
);
create index on voucher_holders (clinic_id, voucher_id);
create index on voucher_holders (clinic_id, client_id);
call restrict_to_clinic('voucher_holders');

create type invoice_kind as enum ('INVOICE', 'CREDIT_NOTE');
create type invoice_status as enum ('DRAFT', 'ISSUED', 'VOID');

-- A credit note is an invoice with negative amounts, in a sequence of its own.
create table invoices (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  kind invoice_kind not null,
  status invoice_status not null default 'DRAFT',
  sequence integer,
  number text,
  credits_invoice_id uuid,
  client_id uuid,
  payer_client_id uuid,
  payer_contact_id uuid,
  payer_id uuid not null generated always as (coalesce(payer_client_id, payer_contact_id)) stored,
  -- Set where all its lines are one practitioner's.
  practitioner_id uuid,
  -- For a draft, the day on which it was made.
  date date not null,
  due_date date,
  reference text,
  note text,
  prices_include_tax boolean not null,
  -- {percent} or {amount} off the whole, which is spread over the lines.
  discount jsonb,
  discount_voucher_id uuid,
  net bigint not null,
  tax bigint not null,
  total bigint not null check (total = net + tax),
  paid bigint not null default 0,
  credited bigint not null default 0,
  written_off bigint not null default 0,
  balance bigint not null generated always as (
    case when kind = 'INVOICE' and status <> 'VOID' then total - paid - credited - written_off else 0 end
  ) stored,
  -- Its own copy of all that is printed on it.
  currency text,
  locale text,
  clinic_name text,
  clinic_address text,
  clinic_phone text,
  clinic_email text,
  tax_number text,
  payment_details text,
  payment_link text,
  footer text,
  logo_key text,
  payer_name text,
  payer_address text,
  client_name text,
  policy_number text,
  voided_at timestamptz,
  void_reason text,
  created_by uuid,
  -- When it was issued, or until then drafted.
  created_at timestamptz not null,
  version integer not null default 1,
  primary key (clinic_id, id),
  foreign key (clinic_id, credits_invoice_id) references invoices (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  foreign key (clinic_id, payer_client_id) references clients (clinic_id, id),
  foreign key (clinic_id, payer_contact_id) references contacts (clinic_id, id),
  foreign key (clinic_id, practitioner_id) references memberships (clinic_id, id),
  foreign key (clinic_id, discount_voucher_id) references vouchers (clinic_id, id),
  constraint has_one_payer check (num_nonnulls(payer_client_id, payer_contact_id) = 1),
  constraint numbered_on_issue check ((status = 'DRAFT') = (sequence is null)),
  constraint credit_note_has_an_invoice check ((kind = 'CREDIT_NOTE') = (credits_invoice_id is not null)),
  constraint never_overpaid check (least(balance, paid, credited, written_off) >= 0),
  constraint only_issued_is_settled check (status = 'ISSUED' or paid + credited + written_off = 0)
);
-- One for each kind, because under row-level security no index serves a comparison of enums.
create unique index on invoices (clinic_id, sequence) where kind = 'INVOICE';
create unique index on invoices (clinic_id, sequence) where kind = 'CREDIT_NOTE';
create index on invoices (clinic_id, date, created_at);
create index on invoices (clinic_id, client_id);
create index on invoices (clinic_id, payer_id);
create index on invoices (clinic_id, credits_invoice_id) where credits_invoice_id is not null;
call restrict_to_clinic('invoices');

create type share as enum ('WHOLE', 'PAYER', 'CLIENT');

create table invoice_lines (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  invoice_id uuid not null,
  position integer not null,
  description text not null,
  quantity numeric(14, 4) not null,
  unit_price bigint not null,
  tax_rate numeric(7, 4) not null,
  -- {percent} or {amount}, as it was entered.
  discount jsonb,
  -- With its part of the invoice's discount.
  discount_amount bigint not null,
  -- As printed: after discounts, and with tax if the invoice's prices include it.
  amount bigint not null,
  -- Tax is worked out once for each rate, then shared among the lines so that reports can sum them.
  net bigint not null,
  tax bigint not null,
  appointment_id uuid,
  share share,
  service_id uuid,
  service_date date,
  product_id uuid,
  -- The sale of a gift or pack, which is a liability and not yet income.
  voucher_id uuid,
  credits_line_id uuid,
  practitioner_id uuid,
  practitioner_name text,
  registration_number text,
  primary key (clinic_id, id),
  foreign key (clinic_id, invoice_id) references invoices (clinic_id, id) on delete cascade,
  foreign key (clinic_id, appointment_id) references appointments (clinic_id, id),
  foreign key (clinic_id, service_id) references services (clinic_id, id),
  foreign key (clinic_id, product_id) references products (clinic_id, id),
  foreign key (clinic_id, voucher_id) references vouchers (clinic_id, id),
  foreign key (clinic_id, credits_line_id) references invoice_lines (clinic_id, id),
  foreign key (clinic_id, practitioner_id) references memberships (clinic_id, id),
  constraint names_its_share check ((appointment_id is null) = (share is null))
);
create index on invoice_lines (clinic_id, invoice_id);
create index on invoice_lines (clinic_id, appointment_id) where appointment_id is not null;
create index on invoice_lines (clinic_id, voucher_id) where voucher_id is not null;
create index on invoice_lines (clinic_id, credits_line_id) where credits_line_id is not null;
call restrict_to_clinic('invoice_lines');

-- What could be charged for an appointment as it stands now.
create function grounds_to_charge(a appointments) returns text language sql stable as $$
  select case
    when a.status not in ('CANCELLED', 'NO_SHOW') then 'VISIT'
    when not a.fee_waived and (a.status = 'NO_SHOW' or a.cancelled_late) then 'FEE'
    else 'NONE' end
$$;

-- An appointment has two shares, each of which one invoice line or one pack can take. Whatever
-- bills the whole takes both. The primary key is why nothing is invoiced twice.
create table charges (
  clinic_id uuid not null,
  appointment_id uuid not null,
  share share not null check (share <> 'WHOLE'),
  line_id uuid,
  voucher_id uuid,
  -- As they were when it was billed.
  grounds text not null default 'VISIT',
  -- Its line was credited in full. On the same grounds it is invoiced afresh only if that is asked for.
  credited boolean not null default false,
  constraint charged_once primary key (clinic_id, appointment_id, share),
  foreign key (clinic_id, appointment_id) references appointments (clinic_id, id),
  foreign key (clinic_id, line_id) references invoice_lines (clinic_id, id) on delete cascade,
  foreign key (clinic_id, voucher_id) references vouchers (clinic_id, id),
  constraint by_a_line_or_a_pack check (num_nonnulls(line_id, voucher_id) = 1)
);
create index on charges (clinic_id, line_id);
call restrict_to_clinic('charges');

create function charge_appointment() returns trigger language plpgsql as $$
begin
  delete from charges
  where clinic_id = new.clinic_id and appointment_id = new.appointment_id and credited
    and new.share in (share, 'WHOLE');
  insert into charges (clinic_id, appointment_id, share, line_id, grounds)
  select a.clinic_id, a.id, taken, new.id, grounds_to_charge(a)
  from appointments a, unnest('{PAYER,CLIENT}'::share[]) taken
  where a.clinic_id = new.clinic_id and a.id = new.appointment_id and new.share in (taken, 'WHOLE');
  return null;
end $$;
create trigger charge_appointment after insert on invoice_lines for each row
when (new.appointment_id is not null and new.credits_line_id is null)
execute function charge_appointment();

-- A negative amount takes an earlier write-off back.
create table write_offs (
  clinic_id uuid not null,
  id bigint generated always as identity,
  invoice_id uuid not null,
  amount bigint not null check (amount <> 0),
  date date not null,
  reason text,
  created_by uuid,
  created_at timestamptz not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, invoice_id) references invoices (clinic_id, id)
);
create index on write_offs (clinic_id, invoice_id);
call restrict_to_clinic('write_offs');

create type payment_kind as enum ('PAYMENT', 'REFUND', 'REVERSAL');
create type payment_method as enum ('CASH', 'CARD', 'TRANSFER', 'CHEQUE', 'OTHER', 'VOUCHER');

-- Money out is negative.
create table payments (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  number integer not null,
  kind payment_kind not null,
  method payment_method not null,
  amount bigint not null check (amount <> 0),
  -- In the clinic's zone.
  date date not null,
  client_id uuid,
  payer_client_id uuid,
  payer_contact_id uuid,
  payer_id uuid not null generated always as (coalesce(payer_client_id, payer_contact_id)) stored,
  voucher_id uuid,
  -- For a refund or reversal: the payment whose money it concerns.
  original_id uuid,
  -- For a reversal: that payment, or one of its refunds.
  reverses_id uuid,
  reference text,
  note text,
  allocated bigint not null default 0,
  returned bigint not null default 0,
  credit bigint not null generated always as (
    case when kind = 'PAYMENT' then amount - allocated - returned else 0 end
  ) stored,
  taken_by uuid,
  created_at timestamptz not null,
  primary key (clinic_id, id),
  unique (clinic_id, number),
  constraint reversed_once unique (clinic_id, reverses_id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  foreign key (clinic_id, payer_client_id) references clients (clinic_id, id),
  foreign key (clinic_id, payer_contact_id) references contacts (clinic_id, id),
  foreign key (clinic_id, voucher_id) references vouchers (clinic_id, id),
  foreign key (clinic_id, original_id) references payments (clinic_id, id),
  foreign key (clinic_id, reverses_id) references payments (clinic_id, id),
  foreign key (clinic_id, taken_by) references memberships (clinic_id, id),
  constraint has_one_payer check (num_nonnulls(payer_client_id, payer_contact_id) = 1),
  constraint names_its_voucher check ((method = 'VOUCHER') = (voucher_id is not null)),
  constraint names_its_original check ((kind = 'PAYMENT') = (original_id is null)),
  constraint never_overdrawn check (least(credit, allocated, returned) >= 0)
);
create index on payments (clinic_id, date, number);
create index on payments (clinic_id, payer_id);
create index on payments (clinic_id, client_id);
create index on payments (clinic_id, original_id) where original_id is not null;
call restrict_to_clinic('payments');

-- A negative amount takes money off the invoice again.
create table allocations (
  clinic_id uuid not null,
  id bigint generated always as identity,
  payment_id uuid not null,
  invoice_id uuid not null,
  amount bigint not null check (amount <> 0),
  date date not null,
  created_at timestamptz not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, payment_id) references payments (clinic_id, id),
  foreign key (clinic_id, invoice_id) references invoices (clinic_id, id)
);
create index on allocations (clinic_id, payment_id);
create index on allocations (clinic_id, invoice_id);
call restrict_to_clinic('allocations');

create type voucher_event as enum (
  'SOLD', 'GIVEN', 'SPENT', 'RETURNED', 'SESSION_USED', 'SESSION_RETURNED', 'CODE_USED',
  'CODE_RETURNED', 'EXTENDED', 'EXPIRED', 'REINSTATED', 'VOIDED', 'REFUNDED', 'SALE_VOIDED'
);

create table voucher_entries (
  clinic_id uuid not null,
  id bigint generated always as identity,
  voucher_id uuid not null,
  event voucher_event not null,
  -- The change in the clinic's liability.
  amount bigint not null default 0,
  uses integer not null default 0,
  date date not null,
  invoice_id uuid,
  appointment_id uuid,
  client_id uuid,
  -- Whose work a pack's session paid for, as it was then.
  practitioner_id uuid,
  service_id uuid,
  note text,
  created_by uuid,
  primary key (clinic_id, id),
  foreign key (clinic_id, voucher_id) references vouchers (clinic_id, id),
  foreign key (clinic_id, invoice_id) references invoices (clinic_id, id),
  foreign key (clinic_id, appointment_id) references appointments (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  foreign key (clinic_id, practitioner_id) references memberships (clinic_id, id),
  foreign key (clinic_id, service_id) references services (clinic_id, id)
);
create index on voucher_entries (clinic_id, voucher_id);
create index on voucher_entries (clinic_id, appointment_id) where appointment_id is not null;
create index on voucher_entries (clinic_id, client_id) where client_id is not null;
call restrict_to_clinic('voucher_entries');

-- Runs as the owner, because the application may not write these sums.
create function keep_sums() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  case tg_table_name
  when 'allocations' then
    update invoices set paid = paid + new.amount
    where clinic_id = new.clinic_id and id = new.invoice_id;
    update payments set allocated = allocated + new.amount
    where clinic_id = new.clinic_id and id = new.payment_id;
  when 'payments' then
    update payments set returned = returned - new.amount
    where clinic_id = new.clinic_id and id = new.original_id;
  when 'write_offs' then
    update invoices set written_off = written_off + new.amount
    where clinic_id = new.clinic_id and id = new.invoice_id;
  when 'invoices' then
    update invoices set credited = credited - new.total
    where clinic_id = new.clinic_id and id = new.credits_invoice_id;
  when 'voucher_entries' then
    update vouchers set balance = balance + new.amount, used = used + new.uses
    where clinic_id = new.clinic_id and id = new.voucher_id;
  end case;
  return null;
end $$;
create trigger keep_sums after insert on allocations for each row execute function keep_sums();
create trigger keep_sums after insert on write_offs for each row execute function keep_sums();
create trigger keep_sums after insert on voucher_entries for each row execute function keep_sums();
create trigger keep_sums after insert on payments for each row
when (new.original_id is not null) execute function keep_sums();
create trigger keep_sums after update on invoices for each row
when (new.kind = 'CREDIT_NOTE' and old.status = 'DRAFT' and new.status = 'ISSUED')
execute function keep_sums();

-- These run after the change, since only then are the generated columns there to compare.
create trigger only_voided after update on invoices for each row
when (old.status = 'ISSUED' and new.status = 'VOID' and old.kind = 'INVOICE')
execute function keep_unchanged('status', 'balance', 'voided_at', 'void_reason', 'version');
create trigger never_changed after update on invoices for each row
when (old.status <> 'DRAFT' and not (old.status = 'ISSUED' and new.status = 'VOID' and old.kind = 'INVOICE'))
execute function keep_unchanged();
create trigger never_deleted before delete on invoices for each row
when (old.status <> 'DRAFT') execute function keep_unchanged();

create function is_issued(clinic uuid, invoice uuid) returns boolean language sql stable
return exists (select from invoices where clinic_id = clinic and id = invoice and status <> 'DRAFT');
create trigger never_added before insert or update on invoice_lines for each row
when (is_issued(new.clinic_id, new.invoice_id)) execute function keep_unchanged();
create trigger never_changed before update or delete on invoice_lines for each row
when (is_issued(old.clinic_id, old.invoice_id)) execute function keep_unchanged();

create trigger never_changed after update or delete on payments for each row
execute function keep_unchanged();
create trigger never_changed before update or delete on allocations for each row
execute function keep_unchanged();
create trigger never_changed before update or delete on write_offs for each row
execute function keep_unchanged();
create trigger never_changed before update or delete on voucher_entries for each row
execute function keep_unchanged();
create trigger keeps_its_value before update or delete on vouchers for each row
execute function keep_unchanged('name', 'recipient_name', 'message', 'expires_on', 'closed', 'version');

-- Everyone who can be billed.
create view payers with (security_invoker = true) as
select clinic_id, id, 'CLIENT' as kind, concat_ws(' ', first_name, last_name) collate "und-x-icu" as name,
  email,
  nullif(concat_ws(E'\n', address_line1, address_line2, city, region, postcode, country), '') as address
from clients
union all
select clinic_id, id, 'CONTACT', name, email, address from contacts;

-- `invoiced` is also true while it is on a draft, or paid by a pack.
create view appointment_billing with (security_invoker = true) as
select
  c.clinic_id,
  c.appointment_id,
  case
    when bool_and(c.credited) and bool_or(exists (
      select from allocations a where a.clinic_id = i.clinic_id and a.invoice_id = i.id
    )) then 'REFUNDED'
    when bool_and(c.credited or i.status is not distinct from 'DRAFT') then 'NOT_INVOICED'
    when count(*) = 2 and bool_and(
      c.credited or i.id is null or (i.status = 'ISSUED' and i.paid + i.credited = i.total)
    ) then 'PAID'
    when bool_or(not c.credited and i.paid > 0) then 'PART_PAID'
    else 'UNPAID'
  end as payment_status,
  bool_or(not c.credited) as invoiced
from charges c
left join invoice_lines l on l.clinic_id = c.clinic_id and l.id = c.line_id
left join invoices i on i.clinic_id = l.clinic_id and i.id = l.invoice_id
group by c.clinic_id, c.appointment_id;

-- A payer's balance is the sum of `amount`: what they owe, or if negative their credit.
create view account_entries with (security_invoker = true) as
select clinic_id, payer_id, date, created_at, kind::text, id as invoice_id, null::uuid as payment_id,
  total as amount
from invoices where status = 'ISSUED'
union all
select clinic_id, payer_id, date, created_at, kind::text, null, id, -amount from payments
union all
select w.clinic_id, i.payer_id, w.date, w.created_at, 'WRITE_OFF', i.id, null, -w.amount
from write_offs w join invoices i on i.clinic_id = w.clinic_id and i.id = w.invoice_id;

-- Income without tax, each amount once. The sale of a voucher is not in it.
create view income_entries with (security_invoker = true) as
select i.clinic_id, i.date, i.kind::text as source, i.client_id, l.practitioner_id, l.service_id,
  l.product_id, l.net as amount
from invoices i join invoice_lines l on l.clinic_id = i.clinic_id and l.invoice_id = i.id
where i.status = 'ISSUED' and l.voucher_id is null
union all
select clinic_id, date, 'PACK', client_id, practitioner_id, service_id, null, -amount
from voucher_entries where event in ('SESSION_USED', 'SESSION_RETURNED');

-- The liability on a day is the sum of `amount` up to that day. An expiry needs no job: it stands
-- here under its date, even one yet to come, until something else happens to the voucher after it.
create view liability_entries with (security_invoker = true) as
select clinic_id, voucher_id, date, event, amount from voucher_entries where amount <> 0
union all
select clinic_id, id, expires_on + 1, 'EXPIRED', -balance from vouchers
where expires_on is not null and balance > 0;

grant select on payers, appointment_billing, account_entries, income_entries, liability_entries
to kinehub_app;
