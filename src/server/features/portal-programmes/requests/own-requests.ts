import type { SelectQueryBuilder } from 'kysely';
import type { Output } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/portal-programmes.ts';
import { ASKING_LIMITS, type OwnRequest } from '../../../../shared/contract/portal-programmes.ts';
import { notFound } from '../../../../shared/errors.ts';
import type { DB } from '../../../platform/database/tables.ts';
import { ownClients, type PortalContext } from '../../portal/index.ts';

function selectOwn({ db }: PortalContext): SelectQueryBuilder<DB, 'programmeRequests', OwnRequest> {
  return db
    .selectFrom('programmeRequests')
    .select(['id', 'clientId', 'status', 'description', 'declineReason', 'createdAt'])
    .select((eb) => {
      const video = eb
        .selectFrom('requestVideos')
        .whereRef('requestId', '=', 'programmeRequests.id');
      return [
        video.select('requestVideos.status').as('videoStatus'),
        video.select('failure').as('videoFailure'),
      ];
    })
    .$castTo<OwnRequest>();
}

export function findOwnRequest(ctx: PortalContext, id: string): Promise<OwnRequest> {
  return selectOwn(ctx)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('request'));
}

export async function listOwnRequests(
  ctx: PortalContext,
  { clientId }: { clientId?: string },
): Promise<Output<typeof contract.listOwnRequests>> {
  const items = await selectOwn(ctx)
    .where('clientId', 'in', ownClients(ctx, clientId))
    .orderBy('createdAt', 'desc')
    .execute();
  return { items, limits: ASKING_LIMITS };
}
