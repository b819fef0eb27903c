alter table clinics add online_booking boolean not null default false;

-- A slot kept from other online bookers while a visitor types. The desk never looks here.
-- A row stays for a day, so that holds can be counted. Caller and mailbox are fingerprints.
create table slot_holds (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  service_id uuid not null,
  practitioner_id uuid not null,
  start timestamptz not null,
  -- With the service's buffers.
  busy_from timestamptz not null,
  busy_until timestamptz not null,
  caller text not null,
  mailbox text,
  created_at timestamptz not null,
  expires_at timestamptz not null,
  primary key (clinic_id, id),
  foreign key (clinic_id, service_id) references services (clinic_id, id) on delete cascade,
  foreign key (clinic_id, practitioner_id) references memberships (clinic_id, id) on delete cascade
);
create index on slot_holds (clinic_id, expires_at);
call restrict_to_clinic('slot_holds');

-- An appointment that a client booked, and a fingerprint of the address that they proved.
create table online_bookings (
  clinic_id uuid not null,
  appointment_id uuid not null,
  client_id uuid not null,
  mailbox text not null,
  primary key (clinic_id, appointment_id),
  foreign key (clinic_id, appointment_id) references appointments (clinic_id, id) on delete cascade,
  foreign key (clinic_id, client_id) references clients (clinic_id, id)
);
create index on online_bookings (clinic_id, mailbox);
create index on online_bookings (clinic_id, client_id);
call restrict_to_clinic('online_bookings');

create index on clients (clinic_id, email) where email is not null;

-- Null when the desk made the entry.
alter table wait_list_entries
  add login_id uuid,
  add foreign key (clinic_id, login_id) references portal_logins (clinic_id, id)
    on delete set null (login_id);

call show_in_portal('appointments', 'client_id = any(portal_clients())');
call show_in_portal('sessions', 'exists (select from appointments where session_id = sessions.id)');
call show_in_portal('wait_list_entries',
  'client_id = any(portal_clients()) and (login_id is null or login_id = portal_login())');
