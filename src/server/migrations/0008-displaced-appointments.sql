-- Where a bulk move took an appointment from, so that the desk can still find whom to ring.
alter table appointments
  add displaced_from uuid,
  add displaced_start timestamptz,
  add displaced_end timestamptz,
  add foreign key (clinic_id, displaced_from) references memberships (clinic_id, id),
  add constraint displaced_from_a_place
    check (num_nulls(displaced_from, displaced_start, displaced_end) in (0, 3));
create index on appointments (clinic_id, displaced_from) where displaced_from is not null;
