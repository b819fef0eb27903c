import { type Selectable } from 'kysely';
import { MEDIA_LINK_MINUTES, type Exercise } from '../../../shared/contract/exercises.ts';
import { IncomingVideo, type Video } from '../../../shared/contract/videos.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { ExercisePictures, Videos } from '../../platform/database/tables.ts';
import { signedLink } from '../../platform/signed-links.ts';

interface Media {
  videos: Selectable<Videos>[];
  pictures: Selectable<ExercisePictures>[];
}

export async function readMedia({ db }: ClinicContext, exerciseIds: string[]): Promise<Media> {
  if (exerciseIds.length === 0) return { videos: [], pictures: [] };
  const anyOfThem = anyOf(exerciseIds);
  return {
    videos: await db.selectFrom('videos').selectAll().where('exerciseId', '=', anyOfThem).execute(),
    pictures: await db
      .selectFrom('exercisePictures')
      .selectAll()
      .where('exerciseId', '=', anyOfThem)
      .orderBy('position')
      .execute(),
  };
}

/** The only place where links to the library's files are made. */
export async function withMedia<Stored extends { id: string }>(
  ctx: ClinicContext,
  stored: Stored[],
): Promise<(Stored & Pick<Exercise, 'withheld' | 'video' | 'incomingVideo' | 'pictures'>)[]> {
  const { videos, pictures } = await readMedia(
    ctx,
    stored.map(({ id }) => id),
  );

  return stored.map((exercise) => {
    const own = videos.filter(({ exerciseId }) => exerciseId === exercise.id);
    const ready = own.find(({ status }) => status === 'READY');
    const incoming = own.find(({ status }) => status !== 'READY');
    return {
      ...exercise,
      withheld: false,
      video: ready ? playable(ctx, ready) : null,
      incomingVideo: incoming ? IncomingVideo.parse(incoming) : null,
      pictures: pictures
        .filter(({ exerciseId }) => exerciseId === exercise.id)
        .map(({ id, fileKey, bytes }) => ({ id, url: linkTo(ctx, fileKey, 'image/jpeg', bytes) })),
    };
  });
}

export function playable(
  ctx: ClinicContext,
  video: Partial<Selectable<Videos>> & { id: string },
): Video {
  const { posterKey = null, captionsKey = null } = video;
  return {
    id: video.id,
    url: linkTo(ctx, video.fileKey!, video.mediaType!, video.bytes!),
    seconds: video.seconds!,
    width: video.width!,
    height: video.height!,
    bytes: video.bytes!,
    posterUrl: posterKey && linkTo(ctx, posterKey, 'image/jpeg', video.posterBytes!),
    captionsUrl: captionsKey && linkTo(ctx, captionsKey, 'text/vtt', video.captionsBytes!),
  };
}

function linkTo(ctx: ClinicContext, key: string, mediaType: string, bytes: number): string {
  const fileName = `exercise.${mediaType.split('/')[1]}`;
  const file = { key, fileName, mediaType, bytes, inline: true };
  return signedLink(ctx, file, { minutes: MEDIA_LINK_MINUTES });
}
