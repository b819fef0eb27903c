import type { Input, Output } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/programmes.ts';
import type { Context } from '../../platform/context.ts';
import { prescribableIds } from '../library/index.ts';
import { idsOf } from './allowed-exercises.ts';
import { openProgramme } from './read-programme.ts';

type Copy = Output<typeof contract.readCopy>;

/** Cues and the message were written for one client, so they reach no other unless asked for. */
export async function readCopy(
  ctx: Context,
  { id, clientId, keepCues }: Input<typeof contract.readCopy> & { keepCues?: boolean },
): Promise<Copy> {
  const source = await openProgramme(ctx, { id });
  const held = idsOf(source.exercises);
  const prescribable = await prescribableIds(ctx, held, clientId ?? null);
  const library = source.library.filter(
    ({ id, archived, visibility }) =>
      prescribable.has(id) && !archived && (clientId !== undefined || visibility === 'PUBLIC'),
  );
  const isCarried = (exerciseId: string): boolean => library.some(({ id }) => id === exerciseId);
  const keepsWords = keepCues === true || !source.clientId || source.clientId === clientId;

  return {
    title: source.title,
    description: keepsWords ? source.description : null,
    categoryId: source.categoryId,
    exercises: source.exercises
      .filter(({ exerciseId }) => isCarried(exerciseId))
      .map(({ cue, ...prescription }) => (keepsWords ? { ...prescription, cue } : prescription)),
    library,
    leftOut: source.library
      .filter(({ id }) => held.includes(id) && !isCarried(id))
      .map(({ name }) => name),
  };
}
