import type * as contract from '../../../shared/contract/exercise-logs.ts';
import { LOG_LIMITS } from '../../../shared/contract/exercise-logs.ts';
import { conflict, notFound } from '../../../shared/errors.ts';
import { takeLocks } from '../../platform/database/queries.ts';
import type { PortalContext } from '../portal/index.ts';
import { versionExercises } from '../programmes/index.ts';
import { assertPrescribed, checkedTime } from './check-log.ts';
import { flagSession } from './flags/flag-session.ts';
import { selectSessions } from './list-recent-logs.ts';

export async function logSession(
  ctx: PortalContext,
  { id, programmeId, versionNumber, exercises, pain, comment, ...sent }: contract.NewLog,
): Promise<contract.LoggedSession> {
  const { db, login } = ctx;
  const { clientId, painThreshold, prescribed, publishedAt } = await db
    .selectFrom('programmes')
    .innerJoin('programmeVersions', 'programmeId', 'programmes.id')
    .select(['clientId', 'painThreshold', 'publishedAt', versionExercises.as('prescribed')])
    .where('programmes.id', '=', programmeId)
    .where('number', '=', versionNumber)
    .$narrowType<{ clientId: string; publishedAt: string }>()
    .executeTakeFirstOrThrow(() => notFound('programme'));

  await takeLocks(db, [`logs:${programmeId}`]);
  const earlier = selectSessions(db).where('programmeId', '=', programmeId);
  const stored = await earlier.where('id', '=', id).executeTakeFirst();
  if (stored) return stored;

  const { doneAt, doneOn } = checkedTime(ctx, sent.doneAt, publishedAt);
  assertPrescribed(exercises, prescribed);
  if ((await earlier.where('doneOn', '=', doneOn).execute()).length >= LOG_LIMITS.logsADay) {
    throw conflict('TOO_MANY_LOGS', `A day can hold at most ${LOG_LIMITS.logsADay} sessions.`);
  }

  const session = { id, programmeId, doneOn, done: exercises.some(({ setsDone }) => setsDone) };
  await ctx.asClinic(async (clinic) => {
    await clinic.db
      .insertInto('exerciseLogs')
      .values({
        ...{ ...session, clientId, versionNumber, doneAt, pain, comment },
        exercises: JSON.stringify(exercises.toSorted((a, b) => a.position - b.position)),
        loginId: login.id,
        receivedAt: ctx.now.toString(),
      })
      .onConflict((taken) => taken.doNothing())
      .returning('id')
      .executeTakeFirstOrThrow(() => conflict('ID_TAKEN', 'Another session has this id.'));
    await flagSession(clinic, { id: programmeId, painThreshold }, id);
    await clinic.audit('log.received', clientId, { loginId: login.id, programmeId });
  });
  return session;
}
