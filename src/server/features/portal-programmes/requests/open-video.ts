import type { Output } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/portal-programmes.ts';
import { notFound } from '../../../../shared/errors.ts';
import type { Context } from '../../../platform/context.ts';
import { auditOpening } from '../../clients/index.ts';
import { playable } from '../../library/index.ts';

type Opened = Output<typeof contract.openRequestVideo>;

export async function openRequestVideo(ctx: Context, { id }: { id: string }): Promise<Opened> {
  const { clientId, status, failure, ...stored } = await ctx.db
    .selectFrom('requestVideos')
    .innerJoin('programmeRequests', 'programmeRequests.id', 'requestId')
    .selectAll('requestVideos')
    .select('clientId')
    .where('requestId', '=', id)
    .$narrowType<Pick<Opened, 'status'>>()
    .executeTakeFirstOrThrow(() => notFound('video'));
  await auditOpening(ctx, 'programme-request.video-opened', clientId);
  return { status, failure, video: status === 'READY' ? playable(ctx, stored) : null };
}
