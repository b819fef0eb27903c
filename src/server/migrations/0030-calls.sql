create type call_side as enum ('PRACTITIONER', 'CLIENT');

-- Who is in an appointment's call just now, on whichever server. A call has one seat a side.
create table call_seats (
  clinic_id uuid not null,
  appointment_id uuid not null,
  side call_side not null,
  -- New for each connection.
  id uuid not null,
  since timestamptz not null,
  -- Put off while the connection lives, so that a server that dies leaves nobody seated.
  held_until timestamptz not null,
  primary key (clinic_id, appointment_id, side),
  foreign key (clinic_id, appointment_id) references appointments (clinic_id, id) on delete cascade
);
call restrict_to_clinic('call_seats');
