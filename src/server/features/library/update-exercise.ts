import { isDeepStrictEqual } from 'node:util';
import type { AuditAction } from '../../../shared/audit-actions.ts';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/exercises.ts';
import { assertVersion, forbidden } from '../../../shared/errors.ts';
import type { Viewer } from './access.ts';
import { clipStaysPrivate } from './create-exercise.ts';
import { readExercise } from './read-exercise.ts';
import { lockExercise } from './select-exercises.ts';

type Changes = Omit<Input<typeof contract.updateExercise>, 'id' | 'version'>;

export async function updateExercise(
  ctx: Viewer,
  { id, version, ...changes }: Input<typeof contract.updateExercise>,
): Promise<contract.Exercise> {
  const stored = await lockExercise(ctx, id);
  assertVersion('exercise', stored.version, version);
  const fields = (Object.keys(changes) as (keyof Changes)[]).filter(
    (field) => !isDeepStrictEqual(changes[field], stored[field]),
  );
  if (fields.length === 0) return readExercise(ctx, id);

  if (fields.includes('visibility')) {
    if (stored.clientId) throw clipStaysPrivate();
    if (stored.uploaderId !== ctx.actorId) {
      throw forbidden(
        'Only the person who added an exercise can make it private. Make a copy instead.',
      );
    }
  }
  const { dosage, ...columns } = changes;
  await ctx.db
    .updateTable('exercises')
    .set({ ...columns, dosage: dosage && JSON.stringify(dosage), version: stored.version + 1 })
    .where('id', '=', id)
    .execute();
  await ctx.audit(actionFor(changes, fields), id, { fields });
  return readExercise(ctx, id);
}

function actionFor({ visibility, archived }: Changes, fields: (keyof Changes)[]): AuditAction {
  if (fields.includes('visibility')) {
    return visibility === 'PUBLIC' ? 'exercise.made-public' : 'exercise.made-private';
  }
  if (fields.includes('archived')) return archived ? 'exercise.archived' : 'exercise.restored';
  return 'exercise.updated';
}
