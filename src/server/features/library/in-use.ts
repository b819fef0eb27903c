import { sql, type RawBuilder } from 'kysely';
import { conflict } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';

const HOURS_TO_TAKE_BACK = 24;

export const VIDEO_IS_HELD =
  'A programme relies on this exercise’s video, so it stays. For a new video, make a copy of the exercise.';

/** In any version of any programme or template. */
export function isInProgramme(ctx: ClinicContext, exerciseId: string): Promise<boolean> {
  return isUsed(ctx, exerciseId, sql`true`);
}

/** In one that the clinic made, as against a template that came with the product. */
export function isPrescribed(ctx: ClinicContext, exerciseId: string): Promise<boolean> {
  return isUsed(ctx, exerciseId, sql`programmes.starter is null`);
}

/**
 * Whether a programme relies on the exercise's video. One that was made before the video came does
 * not for the first day, so that a wrong file can be taken back.
 */
export function isVideoHeld(ctx: ClinicContext, exerciseId: string): Promise<boolean> {
  const aDayAgo = ctx.now.subtract({ hours: HOURS_TO_TAKE_BACK }).toString();
  const reliesOnVideo = sql<boolean>`programmes.starter is null and exists (
    select from videos
    where videos.exercise_id = held.exercise_id and videos.status = 'READY' and (
      added_in_use_at is null or added_in_use_at < greatest(${aDayAgo}::timestamptz, published_at)))`;
  return isUsed(ctx, exerciseId, reliesOnVideo);
}

export async function assertVideoMayGo(ctx: ClinicContext, exerciseId: string): Promise<void> {
  if (await isVideoHeld(ctx, exerciseId)) throw conflict('VIDEO_IN_USE', VIDEO_IS_HELD);
}

async function isUsed(
  { db }: ClinicContext,
  exerciseId: string,
  condition: RawBuilder<boolean>,
): Promise<boolean> {
  const use = await db
    .selectFrom('programmeExercises as held')
    .innerJoin('programmeVersions', 'programmeVersions.id', 'held.versionId')
    .innerJoin('programmes', 'programmes.id', 'programmeVersions.programmeId')
    .select('held.id')
    .where('held.exerciseId', '=', exerciseId)
    .where(condition)
    .limit(1)
    .executeTakeFirst();
  return use !== undefined;
}
