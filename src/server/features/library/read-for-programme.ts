import type { Exercise } from '../../../shared/contract/exercises.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Viewer } from './access.ts';
import { selectExercises, type StoredExercise } from './select-exercises.ts';
import { readMedia, withMedia } from './with-media.ts';

const NO_CONTENT = {
  instructions: null,
  cautions: null,
  bodyRegion: null,
  equipment: [],
  goals: [],
  difficulty: null,
  dosage: {},
  movement: null,
  link: null,
  video: null,
  incomingVideo: null,
  pictures: [],
  uploaderName: null,
  favourite: false,
  withheld: true,
} satisfies Partial<Exercise>;

/** Give it only ids that a stored programme holds: it opens colleagues' private exercises. */
export async function readProgrammeExercises(
  ctx: Viewer,
  ids: string[],
): Promise<Map<string, Exercise>> {
  const exercises = await withMedia(ctx, await readSeen(ctx, ids));
  const byId = new Map(exercises.map((exercise) => [exercise.id, exercise]));
  const unseenIds = ids.filter((id) => !byId.has(id));
  if (unseenIds.length === 0) return byId;

  const unseen = await ctx.db
    .selectFrom('exercises')
    .select(['id', 'name', 'visibility', 'uploaderId', 'clientId', 'catalogueKey'])
    .select(['modelWritten', 'archived', 'createdAt', 'version'])
    .where('id', 'in', unseenIds)
    .execute();
  for (const named of unseen) byId.set(named.id, { ...named, ...NO_CONTENT });
  return byId;
}

export interface Still {
  key: string;
}

/** For print: each exercise's pictures, or else its video's poster. Under the same rule. */
export async function readExerciseStills(
  ctx: Viewer,
  ids: string[],
): Promise<Map<string, Still[]>> {
  const seenIds = (await readSeen(ctx, ids)).map(({ id }) => id);
  const { videos, pictures } = await readMedia(ctx, seenIds);

  function stillsOf(id: string): Still[] {
    const own = pictures.filter(({ exerciseId }) => exerciseId === id);
    if (own.length > 0) return own.map(({ fileKey }) => ({ key: fileKey }));
    return videos
      .filter(
        ({ exerciseId, status, posterKey }) => exerciseId === id && status === 'READY' && posterKey,
      )
      .map(({ posterKey }) => ({ key: posterKey! }));
  }
  return new Map(seenIds.map((id) => [id, stillsOf(id)]));
}

function readSeen(ctx: Viewer, ids: string[]): Promise<StoredExercise[]> {
  return selectExercises(ctx, 'programme').where('id', '=', anyOf(ids)).execute();
}
