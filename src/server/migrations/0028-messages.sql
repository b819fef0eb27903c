-- How a client's conversation stands in the shared inbox.
create table conversations (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  client_id uuid not null,
  assignee_id uuid,
  closed boolean not null default false,
  last_message_at timestamptz not null,
  version integer not null default 1,
  primary key (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  foreign key (clinic_id, assignee_id) references memberships (clinic_id, id)
);
create index on conversations (clinic_id, client_id);
create index on conversations (clinic_id, closed, last_message_at);
call restrict_to_clinic('conversations');

-- A merge brings two together. They become one, which is open if either was.
create function join_conversations() returns trigger language plpgsql as $$
begin
  update conversations set closed = closed and new.closed,
    assignee_id = coalesce(assignee_id, new.assignee_id),
    last_message_at = greatest(last_message_at, new.last_message_at), version = version + 1
  where clinic_id = new.clinic_id and client_id = new.client_id and id <> new.id;
  if found then
    delete from conversations where clinic_id = new.clinic_id and id = new.id;
  end if;
  return null;
end $$;
create trigger join_conversations after update of client_id on conversations
for each row execute function join_conversations();

-- Between the clinic and a client's portal, or from one team member to another.
create table messages (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  position bigint generated always as identity,
  client_id uuid,
  -- The one login that wrote it or may read it. Without one, all of the client's logins may.
  login_id uuid,
  colleague_id uuid,
  -- Without one, the login wrote it.
  author_id uuid,
  text text not null,
  file_key text,
  file_name text,
  media_type text,
  bytes bigint,
  -- A picture, redrawn small enough to show in the conversation.
  preview_key text,
  preview_bytes integer,
  sent_at timestamptz not null,
  -- Taken out of the portal. The clinic's record keeps it.
  withdrawn boolean not null default false,
  primary key (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  foreign key (clinic_id, login_id) references portal_logins (clinic_id, id) on delete cascade,
  foreign key (clinic_id, colleague_id) references memberships (clinic_id, id),
  foreign key (clinic_id, author_id) references memberships (clinic_id, id),
  check (num_nonnulls(client_id, colleague_id) = 1),
  check (num_nonnulls(author_id, login_id) > 0),
  check (colleague_id is null or login_id is null),
  check (num_nonnulls(file_key, file_name, media_type, bytes) in (0, 4))
);
create index on messages (clinic_id, client_id, position) where client_id is not null;
create index on messages (clinic_id, login_id) where login_id is not null;
create index on messages (clinic_id, colleague_id, author_id, position) where colleague_id is not null;
call restrict_to_clinic('messages');
create trigger not_erased after insert on messages referencing new table as added
for each statement execute function refuse_erased();

-- A row goes once its member has read the message, so the badge is one count.
create table unread_messages (
  clinic_id uuid not null,
  member_id uuid not null,
  message_id uuid not null,
  primary key (clinic_id, member_id, message_id),
  foreign key (clinic_id, member_id) references memberships (clinic_id, id),
  foreign key (clinic_id, message_id) references messages (clinic_id, id) on delete cascade
);
create index on unread_messages (clinic_id, message_id);
call restrict_to_clinic('unread_messages');

-- When a login was mailed about a message of the clinic's, and when it read it.
create table message_deliveries (
  clinic_id uuid not null,
  message_id uuid not null,
  login_id uuid not null,
  mailed_at timestamptz,
  read_at timestamptz,
  primary key (clinic_id, message_id, login_id),
  foreign key (clinic_id, message_id) references messages (clinic_id, id) on delete cascade,
  foreign key (clinic_id, login_id) references portal_logins (clinic_id, id) on delete cascade
);
create index on message_deliveries (clinic_id, login_id);
call restrict_to_clinic('message_deliveries');

create table saved_replies (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  name text collate "und-x-icu" not null,
  text text not null,
  version integer not null default 1,
  primary key (clinic_id, id)
);
call restrict_to_clinic('saved_replies');

call show_in_portal('messages', 'client_id = any(portal_clients()) and not withdrawn
  and (login_id = portal_login() or login_id is null)');
call show_in_portal('message_deliveries', 'login_id = portal_login()');
