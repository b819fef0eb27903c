create type sex as enum ('FEMALE', 'MALE', 'OTHER');

create table clients (
  clinic_id uuid not null references clinics,
  id uuid not null default gen_random_uuid(),
  title text,
  first_name text,
  last_name text,
  preferred_name text,
  pronouns text,
  sex sex,
  date_of_birth date,
  date_of_death date,
  deceased boolean not null default false,
  email text,
  phone text,
  other_phone text,
  address_line1 text,
  address_line2 text,
  city text,
  region text,
  postcode text,
  country text,
  occupation text,
  emergency_contact text,
  referral_source text,
  medical_alerts text,
  note text,
  old_system_id text,
  archived boolean not null default false,
  sort_name text collate "und-x-icu" not null
    generated always as (ltrim(coalesce(last_name, '') || ' ' || coalesce(first_name, ''))) stored,
  -- Written by features/clients/search/search-keys.ts.
  search_keys tsvector not null,
  version integer not null default 1,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  primary key (clinic_id, id),
  constraint has_a_name check (first_name is not null or last_name is not null),
  constraint death_marks_deceased check (deceased or date_of_death is null)
);
create unique index one_client_per_old_system_id on clients (clinic_id, old_system_id)
where old_system_id is not null;
create index on clients (clinic_id, archived, sort_name, id);
create index on clients using gin (clinic_id, search_keys);
call restrict_to_clinic('clients');

-- Under row-level security no index serves @@, so this function applies the clinic itself.
-- Near matches are added only where the exact ones are few.
create function search_clients(exact tsquery, near tsquery, typed_keys text[], in_archive boolean)
returns table (client_id uuid, is_exact boolean, shared_keys integer)
language plpgsql stable security definer set search_path = public, pg_temp as $$
declare
  clinic constant uuid := current_clinic_id();
  few constant integer := 5;
  exact_matches integer;
begin
  return query
    select c.id, true, length(c.search_keys) - length(ts_delete(c.search_keys, typed_keys))
    from clients c
    where c.clinic_id = clinic and c.archived = in_archive and c.search_keys @@ exact;
  get diagnostics exact_matches = row_count;

  if exact_matches < few and near is not null then
    return query
      select c.id, false, length(c.search_keys) - length(ts_delete(c.search_keys, typed_keys))
      from clients c
      where c.clinic_id = clinic and c.archived = in_archive
        and c.search_keys @@ near and not c.search_keys @@ exact;
  end if;
end $$;
