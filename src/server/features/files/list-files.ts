import { sql } from 'kysely';
import type { Input, Output } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/files.ts';
import { can } from '../../../shared/permissions.ts';
import type { Context } from '../../platform/context.ts';
import { containing, fetchPage, isUpdatedSince } from '../../platform/database/queries.ts';
import { auditOpening, requireClient } from '../clients/index.ts';
import { selectFiles } from './select-files.ts';

export async function listFiles(
  ctx: Context,
  { id, removed, ...list }: Input<typeof contract.listFiles>,
): Promise<Output<typeof contract.listFiles>> {
  await requireClient(ctx, id);
  await auditOpening(ctx, 'client.opened', id);
  let files = selectFiles(ctx.db)
    .where('clientId', '=', id)
    .where('removed', '=', removed)
    .where(isUpdatedSince('clientFiles', list.updatedSince));
  if (!can(ctx.actor, 'clinical.read')) files = files.where('clinical', '=', false);
  if (list.search) {
    const words = sql`concat_ws(' ', name, description) collate "und-x-icu"`;
    files = files.where(words, 'ilike', containing(list.search));
  }
  return fetchPage(files.orderBy('createdAt', 'desc').orderBy('id'), list);
}
