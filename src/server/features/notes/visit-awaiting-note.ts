import { isBlank } from '../../../shared/note-rules.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { Context } from '../../platform/context.ts';
import { selectNotes } from './select-notes.ts';

/** The actor's visit with the client today, if it has begun and nothing is written about it yet. */
export async function visitAwaitingNote(
  ctx: Context,
  clientId: string,
): Promise<string | undefined> {
  const { db, now, actor, clinic } = ctx;
  const visit = await db
    .selectFrom('appointments as a')
    .innerJoin('sessions as s', 's.id', 'a.sessionId')
    .select(['a.id', 's.start'])
    .where('a.clientId', '=', clientId)
    .where('s.practitionerId', '=', actor.membershipId)
    .where('a.status', 'not in', ['CANCELLED', 'NO_SHOW'])
    .where((eb) =>
      eb('s.start', '<=', now.toString()).or('a.status', 'in', ['ARRIVED', 'COMPLETED']),
    )
    .orderBy('s.start', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!visit || dateInZone(visit.start, clinic.timeZone) !== dateInZone(now, clinic.timeZone))
    return undefined;
  const notes = await selectNotes(ctx).where('appointmentId', '=', visit.id).execute();
  return notes.every(isBlank) ? visit.id : undefined;
}
