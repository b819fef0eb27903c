import { sql } from 'kysely';
import { adherenceByDay } from '../../../../shared/adherence/adherence.ts';
import { addDays } from '../../../../shared/time.ts';
import { groupBy } from '../../../../shared/group-by.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { readCourses, type StoredCourse } from '../../exercise-logs/index.ts';
import { hasPortal, portalButton } from '../buttons.ts';
import { ADDRESSEE, compose } from '../compose.ts';
import type { Outgoing } from '../send-and-record.ts';
import type { Sender } from '../settings/read-settings.ts';
import { freshDays, notMailedFor } from './limits.ts';

const DAYS_BETWEEN = 14;

/** One nudge for each lapse: there is no other until the client has exercised again. */
export async function missedExerciseMails(ctx: ClinicContext, sender: Sender): Promise<Outgoing[]> {
  const setting = sender.settings.MISSED_EXERCISES;
  const missedDays = setting.timing[0]!;
  const { first, today } = freshDays(ctx, setting);
  // A skipped session is a sign of life too, and may be one of pain.
  const lastLog = sql<string>`(select max(done_at) from exercise_logs where client_id = clients.id)`;
  const lastStir = sql<string>`greatest(${lastLog}, latest.published_at)`;
  const daysAgo = (days: number): string => ctx.now.subtract({ hours: days * 24 }).toString();
  const programmes = await ctx.db
    .selectFrom('programmes')
    .innerJoin('programmeVersions as latest', (join) =>
      join.onRef('programmeId', '=', 'programmes.id').onRef('number', '=', 'publishedNumber'),
    )
    .innerJoin('clients', 'clients.id', 'programmes.clientId')
    .select(['programmes.id', 'clients.id as clientId', 'latest.title', ...ADDRESSEE])
    .where('status', '=', 'ACTIVE')
    .where('archived', '=', false)
    .where(hasPortal)
    .where(lastStir, '<', daysAgo(missedDays))
    // Even a weekly programme has reached its count by then.
    .where(lastStir, '>', daysAgo((missedDays + 2) * 7))
    .where(notMailedFor(ctx, 'MISSED_EXERCISES', DAYS_BETWEEN))
    .where(
      sql<boolean>`not exists (select from automatic_mails
        where client_id = clients.id and kind = 'MISSED_EXERCISES' and at > ${lastStir})`,
    )
    .execute();
  if (programmes.length === 0) return [];

  const ids = programmes.map(({ id }) => id);
  const lapsedIds = (await readCourses(ctx, 'id', ids))
    .filter((course) => (lapsedOn(course, missedDays, today) ?? '') >= first)
    .map(({ id }) => id);
  const lapsed = programmes.filter(({ id }) => lapsedIds.includes(id));
  return [...groupBy(lapsed, ({ clientId }) => clientId)].map(([clientId, [programme]]) => ({
    ...compose(sender, setting, {
      client: programme!,
      values: { 'programme.title': programme!.title },
      buttons: [portalButton(ctx, 'exercises')],
    }),
    kind: 'MISSED_EXERCISES',
    clientId,
    occasions: [{ programmeId: programme!.id }],
  }));
}

/** The morning after so many days in a row asked for exercises in vain. Rest days do not count. */
function lapsedOn(course: StoredCourse, missedDays: number, today: string): string | undefined {
  const days = adherenceByDay(course, course.doneOn, today);
  if (days.at(-1)?.date !== today) return undefined;
  const lastDone = days.findLastIndex(({ done, extra }) => done + extra > 0);
  const last = days.slice(lastDone + 1).filter(({ due }) => due > 0)[missedDays - 1];
  return last && addDays(last.date, 1);
}
