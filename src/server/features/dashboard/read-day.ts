import { sql } from 'kysely';
import type { Day } from '../../../shared/contract/dashboard.ts';
import type { Context } from '../../platform/context.ts';
import {
  ClinicClock,
  readSessions,
  sessionIsShown,
  sessionOverlaps,
  toIso,
} from '../diary/index.ts';

/** A practitioner's own sessions; for staff, everyone's. */
export async function readDay(ctx: Context): Promise<Day> {
  const { db, actor } = ctx;
  const clock = new ClinicClock(ctx.clinic.timeZone);
  const { date } = clock.read(ctx.now.epochMilliseconds);
  const isTheirs =
    actor.role === 'PRACTITIONER'
      ? sql<boolean>`sessions.practitioner_id = ${actor.membershipId}`
      : sql<boolean>`true`;
  const sessionsOn = (day: string): Promise<Day['sessions']> =>
    readSessions(
      ctx,
      sql`${isTheirs} and ${sessionIsShown()} and ${sessionOverlaps(clock.day(day))}`,
    );

  const closure = await db
    .selectFrom('closedDays')
    .select('name')
    .where('firstDay', '<=', date)
    .where('lastDay', '>=', date)
    .executeTakeFirst();
  const next = await db
    .selectFrom('sessions')
    .select('start')
    .where(isTheirs)
    .where('live', '=', true)
    .where('start', '>=', toIso(clock.day(date).end))
    .orderBy('start')
    .limit(1)
    .executeTakeFirst();
  const nextDate = next && clock.read(Date.parse(next.start)).date;

  return {
    date,
    closedFor: closure?.name ?? null,
    sessions: await sessionsOn(date),
    next: nextDate ? { date: nextDate, sessions: await sessionsOn(nextDate) } : null,
  };
}
