import type { OwnRequest } from '../../../../shared/contract/portal-programmes.ts';
import { OPEN_STATUSES } from '../../../../shared/contract/programme-requests.ts';
import { badInput, conflict } from '../../../../shared/errors.ts';
import { takeLocks } from '../../../platform/database/queries.ts';
import type { PortalScope } from '../../portal/index.ts';
import { findOwnRequest } from './own-requests.ts';
import { queueRequestVideo } from './prepare-video.ts';

/** A video that could not be used may be replaced; any other stays. */
export async function addRequestVideo(
  scope: PortalScope,
  { id: requestId }: { id: string },
): Promise<OwnRequest> {
  const { key, bytes, keep } = scope.upload();
  const request = await scope.transaction(async (ctx) => {
    await takeLocks(ctx.db, [`requests:${ctx.login.id}`]);
    const { status, videoStatus, clientId } = await findOwnRequest(ctx, requestId);
    if (bytes === 0) throw badInput('file', 'The file is empty.');
    if (!OPEN_STATUSES.includes(status)) {
      throw conflict('REQUEST_CLOSED', 'The clinic has answered this request already.');
    }
    if (videoStatus && videoStatus !== 'FAILED') {
      throw conflict('HAS_VIDEO', 'This request has a video already.');
    }

    await ctx.asClinic(async (clinic) => {
      await clinic.db.deleteFrom('requestVideos').where('requestId', '=', requestId).execute();
      const { id } = await clinic.db
        .insertInto('requestVideos')
        .values({ requestId, uploadKey: key })
        .returning('id')
        .executeTakeFirstOrThrow();
      await queueRequestVideo(clinic, id, bytes);
      await clinic.audit('programme-request.video-added', requestId, {
        clientId,
        loginId: ctx.login.id,
      });
    });
    return findOwnRequest(ctx, requestId);
  });
  keep();
  return request;
}
