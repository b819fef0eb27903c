import { sql } from 'kysely';
import { reasonsToFlag } from '../../../../shared/adherence/pain.ts';
import type { ClinicContext } from '../../../platform/context.ts';

/** Also judges the rating after this one: a log made offline may arrive out of order. */
export async function flagSession(
  { db }: ClinicContext,
  programme: { id: string; painThreshold: number },
  logId: string,
): Promise<void> {
  const inOrder = sql`over (order by done_at, received_at, id)`;
  const rated = db
    .selectFrom('exerciseLogs')
    .select(['id as logId', 'clientId', 'doneAt as reportedAt', 'pain'])
    .select(sql<number | null>`lag(pain) ${inOrder}`.as('before'))
    .select(sql<string | null>`lag(id) ${inOrder}`.as('beforeId'))
    .where('programmeId', '=', programme.id)
    .where('pain', 'is not', null)
    .$narrowType<{ pain: number }>();
  const judged = await db
    .selectFrom(rated.as('rated'))
    .select(['logId', 'clientId', 'reportedAt', 'pain', 'before'])
    .where((eb) => eb('logId', '=', logId).or('beforeId', '=', logId))
    .execute();

  const flags = judged.flatMap(({ before, ...rating }) => {
    const reasons = reasonsToFlag(rating.pain, before, programme.painThreshold);
    return reasons ? [{ ...rating, ...reasons }] : [];
  });
  if (flags.length === 0) return;
  await db
    .insertInto('painFlags')
    .values(flags)
    .onConflict((flagged) => flagged.doNothing())
    .execute();
}
