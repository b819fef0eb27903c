import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/exercises.ts';
import { badInput, type ApiError } from '../../../shared/errors.ts';
import { requireClient } from '../clients/index.ts';
import type { Viewer } from './access.ts';
import { readExercise } from './read-exercise.ts';

export async function createExercise(
  ctx: Viewer,
  { clientId, visibility, dosage = {}, ...details }: Input<typeof contract.createExercise>,
): Promise<contract.Exercise> {
  if (clientId) {
    await requireClient(ctx, clientId);
    if (visibility === 'PUBLIC') throw clipStaysPrivate();
  }

  const { id } = await ctx.db
    .insertInto('exercises')
    .values({
      ...details,
      clientId,
      visibility: clientId ? 'PRIVATE' : visibility,
      dosage: JSON.stringify(dosage),
      uploaderId: ctx.actorId,
      createdAt: ctx.now.toString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.audit('exercise.created', id, clientId ? { clientId } : undefined);
  return readExercise(ctx, id);
}

export function clipStaysPrivate(): ApiError {
  return badInput('visibility', 'A clip of a client cannot be made public.');
}
