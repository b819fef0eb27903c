create type automatic_mail_kind as enum ('CONFIRMATION', 'CHANGE', 'CANCELLATION', 'REMINDER',
  'PROGRAMME', 'MISSED_EXERCISES', 'RECALL', 'OVERDUE_INVOICE');

-- A kind without a row, or a null in its row, has the built-in setting.
create table automatic_mail_settings (
  clinic_id uuid not null references clinics,
  kind automatic_mail_kind not null,
  enabled boolean not null,
  -- What fell due before it was last turned on is never sent.
  enabled_at timestamptz,
  subject text,
  body text,
  sms text,
  timing integer[],
  version integer not null,
  primary key (clinic_id, kind)
);
call restrict_to_clinic('automatic_mail_settings');

-- An appointment that was booked or changed here, as opposed to imported.
create table appointment_notices (
  clinic_id uuid not null,
  appointment_id uuid not null,
  -- While the client has yet to hear of changes: when the first was made, and when to tell them.
  changed_at timestamptz,
  due_at timestamptz,
  -- When it got its present time. Reminders that were due by then are left out.
  settled_at timestamptz,
  primary key (clinic_id, appointment_id),
  foreign key (clinic_id, appointment_id) references appointments (clinic_id, id) on delete cascade,
  check ((changed_at is null) = (due_at is null))
);
create index on appointment_notices (clinic_id, due_at) where due_at is not null;
call restrict_to_clinic('appointment_notices');

-- Each occasion that was dealt with, so that none is mailed twice. The mail itself is in the log.
create table automatic_mails (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  kind automatic_mail_kind not null,
  client_id uuid not null,
  appointment_id uuid,
  -- The appointment's time, as the mail gave it.
  start timestamptz,
  programme_id uuid,
  recall_id uuid,
  invoice_id uuid,
  at timestamptz not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id) on delete cascade,
  foreign key (clinic_id, appointment_id) references appointments (clinic_id, id) on delete cascade,
  foreign key (clinic_id, programme_id) references programmes (clinic_id, id) on delete cascade,
  foreign key (clinic_id, recall_id) references recalls (clinic_id, id) on delete cascade,
  foreign key (clinic_id, invoice_id) references invoices (clinic_id, id) on delete cascade
);
create index on automatic_mails (clinic_id, client_id);
create index on automatic_mails (clinic_id, appointment_id) where appointment_id is not null;
create index on automatic_mails (clinic_id, programme_id) where programme_id is not null;
create index on automatic_mails (clinic_id, recall_id) where recall_id is not null;
create index on automatic_mails (clinic_id, invoice_id) where invoice_id is not null;
call restrict_to_clinic('automatic_mails');

-- The jobs have no clinic yet. These name the clinics that are worth a closer look.
create function clinics_with_timely_mail(at timestamptz, since timestamptz, horizon timestamptz)
returns table (clinic_id uuid) language sql stable security definer set search_path = public, pg_temp as $$
  select c.id from clinics c
  where exists (select from appointment_notices n where n.clinic_id = c.id and n.due_at <= at)
    or exists (
      select from sessions s where s.clinic_id = c.id and s.live and s.start > at and s.start <= horizon)
    or exists (select from programmes p where p.clinic_id = c.id and p.updated_at >= since)
$$;

create function clinics_with_follow_ups()
returns table (clinic_id uuid) language sql stable security definer set search_path = public, pg_temp as $$
  select distinct s.clinic_id from automatic_mail_settings s
  where s.enabled and s.kind in ('MISSED_EXERCISES', 'RECALL', 'OVERDUE_INVOICE')
$$;
