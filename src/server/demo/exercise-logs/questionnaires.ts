import { daysBetween } from '../../../shared/adherence/days.ts';
import { addDays } from '../../../shared/time.ts';
import { createSchedule, recordAnswer } from '../../features/exercise-logs/index.ts';
import { findOutcomes } from '../../features/outcomes/index.ts';
import type { Context } from '../../platform/context.ts';

const FORTNIGHT = 14;
const MOST_ANSWERS = 4;

interface Asked {
  clientId: string;
  caseId: string | null;
  loginId: string;
  /** When their programme began. */
  since: string;
}

/** A rating of change each fortnight so far, in step with those taken at visits. */
export async function askAboutChange(ctx: Context, asked: Asked, today: string): Promise<void> {
  const { clientId: id, caseId, loginId, since } = asked;
  const answers = Math.min(MOST_ANSWERS, Math.floor((daysBetween(since, today) - 3) / FORTNIGHT));
  const daysAgo = (answer: number): number => 3 + (answers - 1 - answer) * FORTNIGHT;
  const schedule = await createSchedule(ctx, {
    ...{ id, caseId, measure: 'GROC', everyDays: FORTNIGHT },
    startsOn: addDays(today, answers > 0 ? -daysAgo(0) : 7),
  });
  const taken = (await findOutcomes(ctx, id, caseId)).filter(({ measure }) => measure === 'GROC');
  for (let answer = 0; answer < answers; answer++) {
    const then = { ...ctx, actorId: null, now: ctx.now.subtract({ hours: 24 * daysAgo(answer) }) };
    const last = taken.findLast(({ measuredOn }) => measuredOn <= addDays(today, -daysAgo(answer)));
    await recordAnswer(then, schedule, [last?.value ?? 1], loginId);
  }
}

/** Leaves questionnaires waiting in the portal today. */
export async function askToday(ctx: Context, { clientId: id, caseId }: Asked): Promise<void> {
  await createSchedule(ctx, { id, caseId, measure: 'PAIN', everyDays: 7 });
  const scored = (await findOutcomes(ctx, id, caseId)).findLast((each) => each.activities);
  const activities = scored?.activities?.map(({ name }) => name);
  if (activities)
    await createSchedule(ctx, { id, caseId, measure: 'PSFS', everyDays: FORTNIGHT, activities });
}
