alter type consent_method add value 'PORTAL';
alter table consents
  add login_id uuid,
  add foreign key (clinic_id, login_id) references portal_logins (clinic_id, id)
    on delete set null (login_id);
create index on consents (clinic_id, login_id) where login_id is not null;

-- These functions run as the owner, because they judge by rows that the login must not see.

create function portal_email() returns text
language sql stable security definer set search_path = public, pg_temp
return (select email from portal_logins where clinic_id = current_clinic_id() and id = portal_login());

-- Whether the address and phone on a client's record may be somebody else's than this login's:
-- another login has the client too, or a guardian has another address.
create function portal_shares(client uuid) returns boolean
language sql stable security definer set search_path = public, pg_temp
return exists (
  select from portal_access
  where clinic_id = current_clinic_id() and client_id = client and login_id <> portal_login()
    and not withdrawn
) or exists (
  select from relations r
  left join clients c on c.clinic_id = r.clinic_id and c.id = r.relative_client_id
  left join contacts k on k.clinic_id = r.clinic_id and k.id = r.relative_contact_id
  where r.clinic_id = current_clinic_id() and r.client_id = client and r.is_guardian
    and coalesce(c.email, k.email) is distinct from portal_email()
);

-- The payers whose documents this login may read.
create function portal_payers() returns uuid[]
language sql stable security definer set search_path = public, pg_temp
return array(
  -- What is billed to a child carries one guardian's address and payments, so it is not shared.
  select id from clients c
  where clinic_id = current_clinic_id() and id = any(portal_clients()) and (
    not portal_shares(id)
    or coalesce(date_of_birth <= current_date - interval '18 years', email = portal_email())
      and not exists (
        select from relations where clinic_id = c.clinic_id and client_id = c.id and is_guardian
      )
  )
  union
  select kin.id from (
    select relative_client_id, relative_contact_id from relations
    where clinic_id = current_clinic_id() and client_id = any(portal_clients())
    union
    select billed_client_id, billed_contact_id from clients
    where clinic_id = current_clinic_id() and id = any(portal_clients())
  ) as family (client_id, contact_id), lateral (
    select id, email from clients
    where clinic_id = current_clinic_id() and id = family.client_id and id <> all(portal_clients())
    union all
    select id, email from contacts
    where clinic_id = current_clinic_id() and id = family.contact_id and kind = 'RELATIVE'
  ) as kin
  where kin.email = portal_email()
);

-- A receipt lists the invoices that it paid and whose care they were for.
create function portal_receipts() returns uuid[]
language sql stable security definer set search_path = public, pg_temp
return array(
  select p.id from portal_payers() as own (payers)
  join payments p on p.clinic_id = current_clinic_id() and p.payer_id = any(own.payers)
  where p.kind <> 'REVERSAL' and coalesce(p.client_id = any(portal_clients()), true)
    and not exists (select from payments where clinic_id = p.clinic_id and reverses_id = p.id)
    and not exists (
      select from allocations a join invoices i on i.clinic_id = a.clinic_id and i.id = a.invoice_id
      where a.clinic_id = p.clinic_id and a.payment_id = coalesce(p.original_id, p.id)
        and (i.client_id = any(portal_clients()) and i.payer_id = any(own.payers)) is not true
    )
);

-- Not a gift bought for someone else: its balance would tell when they came to the clinic.
create function portal_vouchers() returns uuid[]
language sql stable security definer set search_path = public, pg_temp
return array(
  select voucher_id from voucher_holders
  where clinic_id = current_clinic_id() and client_id = any(portal_clients())
  union
  select id from vouchers v
  where clinic_id = current_clinic_id() and buyer_client_id = any(portal_clients())
    and buyer_client_id = any(portal_payers()) and recipient_name is null
    and not exists (select from voucher_holders where clinic_id = v.clinic_id and voucher_id = v.id)
);

grant execute on function portal_shares, portal_payers, portal_receipts, portal_vouchers
to kinehub_portal;

-- A form that is filled in leaves the portal, so that no login ever reads answers.
call show_in_portal('client_forms', 'client_id = any(portal_clients()) and submitted_at is null');
call show_in_portal('consents', 'client_id = any(portal_clients())');
call show_in_portal('invoices', $$status = 'ISSUED' and client_id = any(portal_clients())
  and payer_id = any((select portal_payers())::uuid[])$$);
call show_in_portal('payments', 'id = any((select portal_receipts())::uuid[])');
call show_in_portal('vouchers', $$kind <> 'DISCOUNT' and closed is null
  and id = any((select portal_vouchers())::uuid[])$$);
