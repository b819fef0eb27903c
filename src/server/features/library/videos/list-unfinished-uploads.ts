import type { UnfinishedUpload } from '../../../../shared/contract/videos.ts';
import type { Context } from '../../../platform/context.ts';

export async function listUnfinishedUploads({
  db,
  actor,
}: Context): Promise<{ items: UnfinishedUpload[] }> {
  const items = await db
    .selectFrom('videos')
    .select(['id', 'exerciseId', 'fileName', 'uploadBytes as bytes'])
    .where('status', '=', 'UPLOADING')
    .where('uploaderId', '=', actor.membershipId)
    .orderBy('touchedAt', 'desc')
    .execute();
  return { items };
}
