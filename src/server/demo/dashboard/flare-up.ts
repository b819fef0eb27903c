import { randomUUID } from 'node:crypto';
import { addDays } from '../../../shared/time.ts';
import { flagSession } from '../../features/exercise-logs/index.ts';
import type { Context } from '../../platform/context.ts';
import { DEMO_CLIENT_EMAIL } from '../portal.ts';

/** One of the practitioner's clients who exercises at home has just had a bad session. */
export async function reportFlareUp(ctx: Context, today: string): Promise<void> {
  const latest = await ctx.db
    .selectFrom('exerciseLogs as l')
    .innerJoin('programmes as p', 'p.id', 'l.programmeId')
    .innerJoin('cases as k', 'k.id', 'p.caseId')
    .innerJoin('portalLogins as login', 'login.id', 'l.loginId')
    .select(['l.clientId', 'l.programmeId', 'l.loginId', 'l.versionNumber', 'l.exercises'])
    .select('p.painThreshold')
    .where('k.practitionerId', '=', ctx.actorId)
    .where('l.doneOn', '>', addDays(today, -4))
    .where('login.email', '<>', DEMO_CLIENT_EMAIL)
    .whereRef('l.versionNumber', '=', 'p.publishedNumber')
    .orderBy('l.doneAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!latest) return;

  const { painThreshold, exercises, ...same } = latest;
  const [id, now] = [randomUUID(), ctx.now.toString()];
  await ctx.db
    .insertInto('exerciseLogs')
    .values({
      ...{ ...same, id, doneAt: now, doneOn: today, receivedAt: now, done: true, pain: 7 },
      exercises: JSON.stringify(exercises),
      comment: 'Sharp on the last set, and it has not settled. Should I carry on?',
    })
    .execute();
  await flagSession(ctx, { id: same.programmeId, painThreshold }, id);
}
