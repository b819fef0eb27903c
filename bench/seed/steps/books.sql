-- Clients pay on the day and insurers after three weeks. Of the last year, one in a hundred is owed.
create unlogged table seed.bills as
select row_number() over (order by start, place)::integer as sequence, visit, day, finish, v.id as appointment_id,
  seed.id('invoice', visit) as id, seed.id('line', visit) as line_id, client_id, v.insurer_id,
  case when v.insurer_id is null then client_id end as payer_client_id, p.name as client_name,
  coalesce(c.name, p.name) as payer_name, coalesce(c.address, p.street || E'\nBristol') as payer_address,
  practitioner_id, practitioner_name, registration_number, service_id, service_name, price, tax_rate, tax,
  case when paid_on <= {{today}}::date and (day < {{today}}::date - 365 or seed.roll(visit, 50, 100) > 0)
    then paid_on end as paid_on
from visits v join people p using (client) left join contacts c on c.id = v.insurer_id,
  lateral (select round(price * tax_rate / 100)::bigint as tax,
    day + case when v.insurer_id is null then 0 else 21 end as paid_on) due
where status = 'COMPLETED' and (day < {{today}}::date - 2 or visit % 5 > 0)
order by sequence;

insert into invoices (clinic_id, id, kind, status, sequence, number, client_id, payer_client_id,
  payer_contact_id, practitioner_id, date, due_date, prices_include_tax, net, tax, total, paid, currency,
  locale, clinic_name, clinic_address, payer_name, payer_address, client_name, created_by, created_at, changed_at)
select c.id, b.id, 'INVOICE', 'ISSUED', sequence, 'INV-' || sequence, client_id, payer_client_id, insurer_id,
  practitioner_id, day, day + 14, false, price, tax, price + tax,
  case when paid_on is null then 0 else price + tax end, c.currency, c.locale, c.name, c.address,
  payer_name, payer_address, client_name, practitioner_id, finish, finish
from bills b, clinics c;

insert into invoice_lines (clinic_id, id, invoice_id, position, description, quantity, unit_price,
  tax_rate, discount_amount, amount, net, tax, appointment_id, share, service_id, service_date,
  practitioner_id, practitioner_name, registration_number)
select {{clinic}}, line_id, id, 0, service_name, 1, price, tax_rate, 0, price, price, tax, appointment_id,
  'WHOLE', service_id, day, practitioner_id, practitioner_name, registration_number
from bills;

insert into charges (clinic_id, appointment_id, share, line_id)
select {{clinic}}, appointment_id, share, line_id
from bills, lateral (select unnest('{PAYER,CLIENT}'::share[]) as share where visit is not null) shares;

insert into payments (clinic_id, id, number, kind, method, amount, date, client_id, payer_client_id,
  payer_contact_id, allocated, taken_by, created_at, changed_at)
select {{clinic}}, seed.id('payment', visit), row_number() over (order by paid_on, sequence), 'PAYMENT',
  case when insurer_id is not null then 'TRANSFER' when visit % 7 = 0 then 'CASH' else 'CARD' end::payment_method,
  price + tax, paid_on, client_id, payer_client_id, insurer_id, price + tax, practitioner_id,
  finish + make_interval(days => paid_on - day), finish
from bills where paid_on is not null;

insert into allocations (clinic_id, payment_id, invoice_id, amount, date, created_at)
select {{clinic}}, seed.id('payment', visit), id, price + tax, paid_on,
  finish + make_interval(days => paid_on - day)
from bills where paid_on is not null;

insert into vouchers (clinic_id, id, kind, code, amount, balance, issued_on, expires_on, created_at, changed_at)
select {{clinic}}, seed.id('voucher', course), 'GIFT', lpad(course::text, 12, '0'), 5000, 5000,
  opened_on, opened_on + 365, opened_on, opened_on
from episodes where course % 50 = 0 order by course desc;

insert into voucher_entries (clinic_id, voucher_id, event, amount, date)
select clinic_id, id, 'GIVEN', amount, issued_on from vouchers;
