import { NAME_LENGTH, type Exercise } from '../../../shared/contract/exercises.ts';
import type { Viewer } from './access.ts';
import { readExercise } from './read-exercise.ts';
import { lockExercise } from './select-exercises.ts';

const SUFFIX = ' (copy)';

export async function copyExercise(ctx: Viewer, { id }: { id: string }): Promise<Exercise> {
  const original = await lockExercise(ctx, id);
  const { instructions, cautions, bodyRegion, equipment, goals, difficulty } = original;
  const { link, clientId, modelWritten, name, dosage, movement } = original;
  const copy = await ctx.db
    .insertInto('exercises')
    .values({
      ...{ instructions, cautions, bodyRegion, equipment, goals, difficulty },
      ...{ link, clientId, modelWritten },
      name: name.length + SUFFIX.length > NAME_LENGTH ? name : name + SUFFIX,
      dosage: JSON.stringify(dosage),
      movement: movement && JSON.stringify(movement),
      visibility: 'PRIVATE',
      uploaderId: ctx.actorId,
      createdAt: ctx.now.toString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.audit('exercise.created', copy.id, { copyOf: id });
  return readExercise(ctx, copy.id);
}
