import { sql, type SqlBool } from 'kysely';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type { Overlap } from '../../../shared/contract/import-results.ts';
import type * as contract from '../../../shared/contract/transfer.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { memberName } from '../../platform/database/member-name.ts';
import { fetchPage } from '../../platform/database/queries.ts';
import { getImport } from './get-import.ts';

const REACH = sql`make_interval(mins => ${sql.lit(LIMITS.appointmentMinutes + 2 * LIMITS.bufferMinutes)})`;
const busy = (session: string): unknown =>
  sql.raw(
    `busy_range(${session}.start, ${session}."end", ${session}.buffer_before_minutes, ${session}.buffer_after_minutes)`,
  );

/** The sessions `o` in the way of `s`. */
const others = sql`
  from sessions o where o.practitioner_id = s.practitioner_id and o.id <> s.id and o.live
    and o.start > s.start - ${REACH} and o.start < s.start + ${REACH} and ${busy('o')} && ${busy('s')}`;

const otherTitle = sql`coalesce((
  select concat_ws(' ', first_name, last_name) from appointments join clients on clients.id = client_id
  where session_id = o.id and o.capacity = 1 and status not in ('CANCELLED', 'NO_SHOW') limit 1
), (select name from services where id = o.service_id))`;

/** As the diary is now, so that each leaves the list once it is settled. */
export async function listOverlaps(
  ctx: ClinicContext,
  query: Input<typeof contract.listOverlaps>,
): Promise<Page<Overlap>> {
  await getImport(ctx, query);
  const overlaps = ctx.db
    .selectFrom('sessions as s')
    .innerJoin('appointments as a', 'a.sessionId', 's.id')
    .innerJoin('clients as c', 'c.id', 'a.clientId')
    .select(['a.id', 's.start', 's.end'])
    .select([
      sql<string>`concat_ws(' ', c.first_name, c.last_name)`.as('title'),
      sql<string>`${memberName(sql`s.practitioner_id`)}`.as('practitionerName'),
      sql<Overlap['others']>`array(
        select json_build_object('start', o.start, 'end', o."end", 'title', ${otherTitle})
        ${others} order by o.start limit 5)`.as('others'),
    ])
    .where('a.importId', '=', query.id)
    .where('a.status', 'not in', ['CANCELLED', 'NO_SHOW'])
    .where('s.imported', '=', true)
    .where('s.start', '>', ctx.now.toString())
    .where(sql<SqlBool>`exists (select ${others})`)
    .orderBy('s.start')
    .orderBy('a.id');
  return fetchPage(overlaps, query);
}
