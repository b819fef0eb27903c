import { sql } from 'kysely';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import type * as contract from '../../../../shared/contract/programme-requests.ts';
import type { Context } from '../../../platform/context.ts';
import { containing, fetchPage, isUpdatedSince } from '../../../platform/database/queries.ts';
import { auditOpening, isFoundBy } from '../../clients/index.ts';
import { selectRequests } from './select-requests.ts';

export async function listRequests(
  ctx: Context,
  input: Input<typeof contract.listRequests>,
): Promise<Page<contract.ProgrammeRequest>> {
  const { status, clientId, assigneeId, unassigned, search } = input;
  let requests = selectRequests(ctx.db)
    .where(isUpdatedSince('programmeRequests', input.updatedSince))
    .where((eb) => eb.and({ clientId, assigneeId }))
    .orderBy(sql`closed_at desc nulls first`)
    .orderBy('createdAt')
    .orderBy('id');
  if (status?.length) requests = requests.where('status', 'in', status);
  if (unassigned) requests = requests.where('assigneeId', 'is', null);
  if (search) {
    requests = requests.where((eb) =>
      eb('description', 'ilike', containing(search)).or(isFoundBy('clientId', search)),
    );
  }
  const page = await fetchPage(requests, input);
  if (clientId && page.total > 0) await auditOpening(ctx, 'programme.opened', clientId);
  return page;
}
