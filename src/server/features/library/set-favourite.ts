import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/exercises.ts';
import type { Viewer } from './access.ts';
import { lockExercise } from './select-exercises.ts';

export async function setFavourite(
  ctx: Viewer,
  { id, favourite }: Input<typeof contract.setFavourite>,
): Promise<void> {
  await lockExercise(ctx, id);
  const row = { exerciseId: id, membershipId: ctx.actorId! };
  const change = favourite
    ? ctx.db
        .insertInto('exerciseFavourites')
        .values(row)
        .onConflict((existing) => existing.doNothing())
    : ctx.db.deleteFrom('exerciseFavourites').where((eb) => eb.and(row));
  await change.execute();
}
