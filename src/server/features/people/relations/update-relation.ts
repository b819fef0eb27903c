import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/people.ts';
import { assertVersion, notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { readRelation } from './select-relations.ts';

export async function updateRelation(
  ctx: ClinicContext,
  { id, version, ...changes }: Input<typeof contract.updateRelation>,
): Promise<contract.Relation> {
  const changed = await ctx.db
    .updateTable('relations')
    // Once someone has worked on it, undoing the import that made it leaves it be.
    .set((eb) => ({ ...changes, importId: null, version: eb('version', '+', 1) }))
    .where('id', '=', id)
    .returning(['clientId', 'version'])
    .executeTakeFirstOrThrow(() => notFound('relative'));
  assertVersion('relative', changed.version - 1, version);
  await ctx.audit('relation.updated', changed.clientId, {
    relationId: id,
    fields: Object.keys(changes),
  });
  return readRelation(ctx.db, id);
}
