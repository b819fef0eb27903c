create type discharge_reason as enum
  ('GOALS_MET', 'SELF_MANAGING', 'REFERRED_ON', 'FUNDING_ENDED', 'STOPPED_ATTENDING', 'OTHER');

create table cases (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  client_id uuid not null,
  complaint text not null,
  practitioner_id uuid,
  referrer_id uuid,
  payer_id uuid,
  authorisation_number text,
  -- What the client pays for each visit when there is a payer, who is billed the rest.
  client_share bigint check (client_share >= 0),
  session_cap integer check (session_cap > 0),
  money_cap bigint check (money_cap > 0),
  opened_on date not null,
  expires_on date,
  discharged_on date,
  discharge_reason discharge_reason,
  version integer not null default 1,
  primary key (clinic_id, id),
  foreign key (clinic_id, client_id) references clients (clinic_id, id),
  foreign key (clinic_id, practitioner_id) references memberships (clinic_id, id),
  foreign key (clinic_id, referrer_id) references contacts (clinic_id, id),
  foreign key (clinic_id, payer_id) references contacts (clinic_id, id)
);
create index on cases (clinic_id, client_id);
call restrict_to_clinic('cases');

alter table appointments
  add case_id uuid,
  add foreign key (clinic_id, case_id) references cases (clinic_id, id);
create index on appointments (clinic_id, case_id) where case_id is not null;
