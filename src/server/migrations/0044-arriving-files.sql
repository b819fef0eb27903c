-- A file is stored before the row that refers to it, so a crash in between would leave it for good.
-- Each is noted here first. Only a noted file is ever swept: one that this database has never
-- heard of may be another's, or newer than the dump that it was restored from.
create table arriving_files (
  key text primary key,
  -- By then its upload has ended, one way or the other.
  settled_at timestamptz not null default now() + interval '24 hours'
);
grant select, insert, update, delete on arriving_files to kinehub_app;

-- Those of the keys that a row of any clinic refers to. From the catalogue, so no table is missed.
create function files_in_use(keys text[]) returns table (key text)
language plpgsql stable security definer set search_path = public, pg_temp as $$
begin
  return query execute (
    select string_agg(format('select %1$I from %2$I where %1$I = any($1)', a.attname, t.relname), ' union ')
    from pg_class t join pg_attribute a on a.attrelid = t.oid and not a.attisdropped
    where t.relnamespace = 'public'::regnamespace and t.relkind = 'r'
      and a.attname like '%\_key' and a.atttypid = 'text'::regtype
  ) using keys;
end $$;
