import { adherenceByDay, combined, DAYS_COUNTED } from '../../../shared/adherence/adherence.ts';
import type { Progress } from '../../../shared/contract/exercise-logs.ts';
import { SCORES, type Score } from '../../../shared/outcome-measures.ts';
import { addDays, dateInZone } from '../../../shared/time.ts';
import { ownClients, type PortalContext } from '../portal/index.ts';
import { selectDailyPain } from './adherence/pain.ts';
import { readCourses } from './adherence/read-courses.ts';

export async function readProgress(
  ctx: PortalContext,
  { clientId }: { clientId: string },
): Promise<Progress> {
  const own = ownClients(ctx, clientId);
  const courses = await ctx.asClinic((clinic) => readCourses(clinic, 'clientId', own));
  const today = dateInZone(ctx.now, ctx.clinic.timeZone);
  const yearAgo = addDays(today, -DAYS_COUNTED);
  const days = courses.flatMap((course) => adherenceByDay(course, course.doneOn, today));
  return {
    today,
    days: combined(days.filter(({ date }) => date > yearAgo)),
    pain: await selectDailyPain(ctx.db)
      .where('clientId', '=', clientId)
      .where('doneOn', '>', yearAgo)
      .execute(),
    scores: await readScores(ctx, clientId, yearAgo),
  };
}

/** One line through two complaints would mislead, so each case has its own. */
async function readScores(
  { db }: PortalContext,
  clientId: string,
  after: string,
): Promise<Progress['scores']> {
  const latestFirst = await db
    .selectFrom('outcomes')
    .select(['caseId', 'measure', 'measuredOn as date', 'value'])
    .where('clientId', '=', clientId)
    .where('measure', 'in', SCORES)
    .where('measuredOn', '>', after)
    .orderBy('measuredOn', 'desc')
    .orderBy('position', 'desc')
    .$narrowType<{ measure: Score }>()
    .execute();
  const scores = new Map<string, Progress['scores'][number]>();
  for (const { caseId, measure, ...reading } of latestFirst) {
    const key = `${measure} ${caseId}`;
    scores.set(key, { measure, readings: [reading, ...(scores.get(key)?.readings ?? [])] });
  }
  return [...scores.values()];
}
