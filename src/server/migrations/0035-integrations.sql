create table api_tokens (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  membership_id uuid not null,
  name text not null,
  scopes text[] not null,
  token_hash text not null unique,
  created_at timestamptz not null,
  expires_at timestamptz,
  last_used_at timestamptz,
  primary key (clinic_id, id),
  foreign key (clinic_id, membership_id) references memberships (clinic_id, id)
);
call restrict_to_clinic('api_tokens');

create or replace function revoke_membership_tokens() returns trigger language plpgsql as $$
begin
  delete from refresh_tokens where membership_id = new.id;
  delete from api_tokens where membership_id = new.id;
  return null;
end $$;

-- An account that is being recovered loses its tokens in every clinic.
create function revoke_api_tokens_of(member uuid) returns void
language sql security definer set search_path = public, pg_temp
as 'delete from api_tokens where membership_id in (select id from memberships where user_id = member)';


-- `changed_at` answers `updatedSince`. Triggers keep it, so that no way of writing forgets to.
create function note_change() returns trigger language plpgsql as $$
begin
  new.changed_at := now();
  return new;
end $$;

do $$
declare
  listed text;
begin
  foreach listed in array array[
    'clients', 'contacts', 'recalls', 'services', 'appointments', 'wait_list_entries', 'notes',
    'client_files', 'products', 'invoices', 'payments', 'vouchers', 'exercises',
    'programme_requests', 'programmes'
  ] loop
    execute format('alter table %I add changed_at timestamptz not null default now()', listed);
    execute format(
      'create trigger note_change before update on %I for each row execute function note_change()',
      listed);
  end loop;
end $$;

-- Arguments: the parent's table, its column, and the column of this row that holds the same id.
create function note_change_of_parent() returns trigger language plpgsql as $$
begin
  execute format(
    'update %I set changed_at = now() where clinic_id = $1 and %I = $2 and changed_at <> now()',
    tg_argv[0], tg_argv[1])
  using new.clinic_id, (to_jsonb(new) ->> tg_argv[2])::uuid;
  return null;
end $$;

create trigger note_change after update on sessions for each row
when ((old.start, old."end", old.practitioner_id, old.service_id, old.room_id)
  is distinct from (new.start, new."end", new.practitioner_id, new.service_id, new.room_id))
execute function note_change_of_parent('appointments', 'session_id', 'id');
create trigger note_change after insert on note_amendments for each row
execute function note_change_of_parent('notes', 'id', 'note_id');


create table webhooks (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  name text not null,
  url text not null,
  events text[] not null,
  sealed_secret text not null,
  active boolean not null,
  version integer not null default 1,
  created_at timestamptz not null,
  primary key (clinic_id, id)
);
call restrict_to_clinic('webhooks');

create type delivery_state as enum ('WAITING', 'DELIVERED', 'FAILED');

create table webhook_deliveries (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  webhook_id uuid not null,
  event text not null,
  -- No foreign key: an event may say that its subject is gone.
  subject_id uuid not null,
  occurred_at timestamptz not null default now(),
  state delivery_state not null default 'WAITING',
  tries integer not null default 0,
  -- Null means at once.
  next_try_at timestamptz,
  last_tried_at timestamptz,
  last_answer text,
  primary key (clinic_id, id),
  foreign key (clinic_id, webhook_id) references webhooks (clinic_id, id) on delete cascade,
  -- now() stands still in a transaction, so a row that it writes twice gives one event.
  unique (clinic_id, webhook_id, occurred_at, event, subject_id)
);
create index on webhook_deliveries (clinic_id, occurred_at) where state = 'WAITING';
call restrict_to_clinic('webhook_deliveries');

create function queue_event() returns trigger language plpgsql as $$
declare
  subject constant record := coalesce(new, old);
begin
  insert into webhook_deliveries (clinic_id, webhook_id, event, subject_id)
  select clinic_id, id, tg_argv[0], subject.id from webhooks
  where clinic_id = subject.clinic_id and active and tg_argv[0] = any(events)
  -- A webhook that is being deleted is passed over, so that it cannot fail the change itself.
  for key share
  on conflict do nothing;
  if found then
    perform pg_notify('kinehub_webhooks', subject.clinic_id::text);
  end if;
  return null;
end $$;

do $$
declare
  event record;
begin
  for event in select * from (values
    ('client.created', 'insert', 'clients', 'true'),
    ('client.updated', 'update', 'clients', 'old.changed_at <> now() and new.erased_at is null'),
    ('client.erased', 'update', 'clients', 'old.erased_at is null and new.erased_at is not null'),
    ('client.deleted', 'delete', 'clients', 'true'),
    ('appointment.created', 'insert', 'appointments', 'true'),
    ('appointment.updated', 'update', 'appointments', 'old.changed_at <> now()'),
    ('appointment.cancelled', 'update', 'appointments', $w$old.status <> new.status and new.status = 'CANCELLED'$w$),
    ('appointment.completed', 'update', 'appointments', $w$old.status <> new.status and new.status = 'COMPLETED'$w$),
    ('appointment.deleted', 'delete', 'appointments', 'true'),
    ('invoice.issued', 'update', 'invoices', $w$old.status = 'DRAFT' and new.status = 'ISSUED'$w$),
    ('invoice.settled', 'update', 'invoices', $w$old.status = 'ISSUED' and new.status = 'ISSUED' and old.balance > 0 and new.balance = 0$w$),
    ('invoice.voided', 'update', 'invoices', $w$old.status <> new.status and new.status = 'VOID'$w$),
    ('payment.created', 'insert', 'payments', 'true'),
    ('programme.activated', 'update', 'programmes', $w$old.status <> new.status and new.status = 'ACTIVE' and new.client_id is not null$w$)
  ) as events (name, operation, source, condition) loop
    execute format('create trigger %I after %s on %I for each row when (%s) execute function queue_event(%L)',
      event.name, event.operation, event.source, event.condition, event.name);
  end loop;
end $$;

create function clinics_with_deliveries(due_by timestamptz) returns setof uuid
language sql stable security definer set search_path = public, pg_temp as $$
  select distinct d.clinic_id from webhook_deliveries d
  join webhooks w on w.clinic_id = d.clinic_id and w.id = d.webhook_id
  where d.state = 'WAITING' and w.active and coalesce(d.next_try_at <= due_by, true)
$$;

create function forget_deliveries(before timestamptz) returns void
language sql security definer set search_path = public, pg_temp
as 'delete from webhook_deliveries where occurred_at < before';
