alter table clients add prefers_sms boolean not null default false;
alter type consent_method add value 'UNSUBSCRIBED';

create type mail_kind as enum ('WRITTEN', 'GROUP', 'CONFIRMATION', 'CHANGE', 'CANCELLATION',
  'REMINDER', 'CALL', 'OFFER', 'PROGRAMME', 'MISSED_EXERCISES', 'RECALL', 'MESSAGE', 'FORM',
  'LETTER', 'INVOICE', 'OVERDUE_INVOICE', 'RECEIPT', 'STATEMENT', 'VOUCHER');
create type mail_channel as enum ('EMAIL', 'SMS');
create type mail_state as enum ('QUEUED', 'SENT', 'FAILED', 'WITHDRAWN');

alter table clinics add test_mail_sent_at timestamptz;

create table mail_templates (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  name text collate "und-x-icu" not null,
  subject text not null,
  body text not null,
  archived boolean not null default false,
  version integer not null default 1,
  primary key (clinic_id, id)
);
create unique index one_mail_template_per_name on mail_templates (clinic_id, lower(name))
where not archived;
call restrict_to_clinic('mail_templates');

-- What was written to a group, before each client's fields were filled in.
create table group_mails (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  subject text not null,
  body text not null,
  upload_ids uuid[] not null,
  -- Its clients who have no row in the log yet.
  to_queue integer not null,
  stopped boolean not null default false,
  sent_by uuid,
  created_at timestamptz not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, sent_by) references memberships (clinic_id, id)
);
call restrict_to_clinic('group_mails');

-- The log, and the queue: one row for each recipient. It holds no link that acts.
create table mails (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  position bigint generated always as identity,
  -- Null for a document that is no client's, such as an insurer's statement.
  client_id uuid,
  appointment_id uuid,
  group_id uuid,
  kind mail_kind not null,
  channel mail_channel not null,
  -- An e-mail address or a phone number.
  recipient text not null,
  -- The client whose address that is, if any: a retry takes their corrected one.
  recipient_client_id uuid,
  subject text not null,
  body text not null,
  button_labels text[] not null default '{}',
  file_names text[] not null default '{}',
  state mail_state not null default 'QUEUED',
  -- Why it is not sent, or not yet.
  reason text,
  tries integer not null default 0,
  next_try_at timestamptz,
  gives_up_at timestamptz not null,
  useless_after timestamptz,
  sent_by uuid,
  created_at timestamptz not null,
  sent_at timestamptz,
  primary key (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id) on delete cascade,
  foreign key (clinic_id, recipient_client_id) references clients (clinic_id, id) on delete cascade,
  foreign key (clinic_id, appointment_id) references appointments (clinic_id, id)
    on delete set null (appointment_id),
  foreign key (clinic_id, group_id) references group_mails (clinic_id, id),
  foreign key (clinic_id, sent_by) references memberships (clinic_id, id),
  constraint queued_mail_has_a_next_try check ((state = 'QUEUED') = (next_try_at is not null))
);
create index on mails (clinic_id, created_at desc, position desc);
create index on mails (clinic_id, client_id);
create index on mails (clinic_id, recipient_client_id);
create index on mails (clinic_id, created_at) where state = 'FAILED';
create index on mails (clinic_id, appointment_id) where appointment_id is not null;
create index on mails (clinic_id, group_id, state) where group_id is not null;
create index on mails (clinic_id, next_try_at, position) where next_try_at is not null;
call restrict_to_clinic('mails');
create trigger not_erased after insert on mails referencing new table as added
for each statement execute function refuse_erased();

-- A relative's receipts and statements are on no client's page, and go when `erase_client` erases them.
create function forget_mail_to_relative() returns trigger language plpgsql as $$
begin
  delete from mails
  where clinic_id = old.clinic_id and client_id is null and lower(recipient) = lower(old.email);
  return null;
end $$;
create trigger forget_mail after update on contacts for each row
when (new.name = 'Erased relative' and new.archived and new.email is null and old.email is not null)
execute function forget_mail_to_relative();

-- The whole of a mail, with its links and documents: encrypted, and kept only until it is sent.
create table mail_contents (
  clinic_id uuid not null,
  mail_id uuid not null,
  sealed text not null,
  primary key (clinic_id, mail_id),
  foreign key (clinic_id, mail_id) references mails (clinic_id, id) on delete cascade
);
call restrict_to_clinic('mail_contents');

-- A file that was uploaded to be attached. It is stored once, however many get it.
create table mail_uploads (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  -- Set once it has been mailed to this one client.
  client_id uuid,
  file_name text not null,
  bytes integer not null,
  file_key text not null,
  uploaded_by uuid not null,
  kept_until timestamptz not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  foreign key (clinic_id, uploaded_by) references memberships (clinic_id, id)
);
create index on mail_uploads (clinic_id, client_id);
call restrict_to_clinic('mail_uploads');

create function clinics_with_mail_due(due timestamptz) returns table (clinic_id uuid)
language sql stable security definer set search_path = public, pg_temp as $$
  select m.clinic_id from mails m where m.next_try_at <= due
  union
  select u.clinic_id from mail_uploads u where u.kept_until <= due
$$;
