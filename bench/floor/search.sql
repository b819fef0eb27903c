with exact as (
  select id, sort_name, search_keys, true as is_exact from clients
  where clinic_id = $1 and not archived and search_keys @@ $2::tsquery
), found as (
  select * from exact
  union all
  select id, sort_name, search_keys, false from clients
  where (select count(*) from exact) < 5 and clinic_id = $1 and not archived
    and search_keys @@ $3::tsquery and not search_keys @@ $2::tsquery
), page as (
  select id, sort_name, is_exact, count(*) over () as total,
    length(search_keys) - length(ts_delete(search_keys, $4::text[])) as shared_keys
  from found order by is_exact desc, shared_keys desc, sort_name, id limit $5
)
select {{client-columns}}, visits.*, total
from page join clients c on c.clinic_id = $1 and c.id = page.id, lateral (
  select max(a.session_start) filter (where a.session_start < now()) as "lastVisit",
    min(a.session_start) filter (where a.session_start >= now()) as "nextVisit"
  from appointments a
  where a.clinic_id = $1 and a.client_id = c.id and a.status not in ('CANCELLED', 'NO_SHOW')
) visits
order by is_exact desc, shared_keys desc, page.sort_name, c.id
