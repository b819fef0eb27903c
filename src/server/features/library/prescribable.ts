import { badInput, notFound } from '../../../shared/errors.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import { isSeenBy, suitsClient, type Viewer } from './access.ts';

interface Candidate {
  id: string;
  suits: boolean;
}

/** Those that the viewer may put in a programme for this client, or with null, in a template. */
export async function prescribableIds(
  ctx: Viewer,
  ids: string[],
  clientId: string | null,
): Promise<Set<string>> {
  const seen = await lockSeen(ctx, ids, clientId);
  return new Set(seen.filter(({ suits }) => suits).map(({ id }) => id));
}

export async function assertPrescribable(
  ctx: Viewer,
  ids: string[],
  clientId: string | null,
): Promise<void> {
  const seen = await lockSeen(ctx, ids, clientId);
  if (seen.length < new Set(ids).size) throw notFound('exercise');
  if (seen.some(({ suits }) => !suits)) {
    throw badInput('exercises', 'A clip of a client can only be in that client’s programmes.');
  }
}

/** Locked, so that none is deleted, made private or loses its video while it is being prescribed. */
async function lockSeen(ctx: Viewer, ids: string[], clientId: string | null): Promise<Candidate[]> {
  if (ids.length === 0) return [];
  return ctx.db
    .selectFrom('exercises')
    .select(['id', suitsClient(clientId).as('suits')])
    .where('id', '=', anyOf(ids))
    .where(isSeenBy(ctx, 'library'))
    .forShare()
    .execute();
}
