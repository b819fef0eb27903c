-- For what is signed or issued. Its arguments name the columns that may still change,
-- besides the stamp of its last change.
-- Merging and erasing clients run in SECURITY DEFINER functions, and so are not stopped.
create function keep_unchanged() returns trigger language plpgsql as $$
declare
  may_change constant text[] := coalesce(tg_argv, '{}') || 'changed_at'::text;
begin
  if current_user = 'kinehub_app' and (
    tg_op <> 'UPDATE' or to_jsonb(new) - may_change <> to_jsonb(old) - may_change
  ) then
    raise exception 'This row of % never changes', tg_table_name using errcode = 'restrict_violation';
  end if;
  return coalesce(new, old);
end $$;

alter table memberships
  add own_takings_only boolean not null default false,
  add export_withheld boolean not null default false;
