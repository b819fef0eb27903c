import { sql, type SqlBool } from 'kysely';
import type * as contract from '../../../../shared/contract/calendar.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { ClinicClock } from '../rules/clinic-clock.ts';
import { checkDateRange } from '../rules/date-range.ts';
import { sessionOverlaps } from '../store/fragments.ts';
import { readSessions } from '../store/read-views.ts';

export async function readCalendar(
  ctx: ClinicContext,
  { from, to, practitionerIds, includeCancelled }: Input<typeof contract.readCalendar>,
): Promise<{ sessions: contract.Session[] }> {
  checkDateRange({ from, to }, LIMITS.calendarDays);
  const conditions = [sessionOverlaps(new ClinicClock(ctx.clinic.timeZone).span(from, to))];
  if (practitionerIds?.length) conditions.push(isAmong('sessions.practitionerId', practitionerIds));
  const sessions = await readSessions(ctx, sql<SqlBool>`${sql.join(conditions, sql` and `)}`);

  const isShown = ({ live, attendees }: contract.Session): boolean =>
    live || attendees.some(({ status }) => includeCancelled || status === 'NO_SHOW');
  return { sessions: sessions.filter(isShown) };
}
