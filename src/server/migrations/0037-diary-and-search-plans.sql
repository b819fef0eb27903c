-- At the default guess of a thousand matches, each search would read all the clinic's clients.
alter function search_clients rows 10;

-- For lists that are sorted by client, archived or not.
create index on clients (clinic_id, sort_name) include (id);

-- A calendar asks this of every appointment, so only a credited charge looks for its payments.
create or replace view appointment_billing with (security_invoker = true) as
select
  c.clinic_id,
  c.appointment_id,
  case
    when bool_and(c.credited) and bool_or(c.credited and exists (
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
