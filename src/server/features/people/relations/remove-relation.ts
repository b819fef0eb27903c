import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';

export async function removeRelation(ctx: ClinicContext, { id }: { id: string }): Promise<void> {
  const { clientId } = await ctx.db
    .deleteFrom('relations')
    .where('id', '=', id)
    .returning('clientId')
    .executeTakeFirstOrThrow(() => notFound('relative'));
  await ctx.audit('relation.removed', clientId, { relationId: id });
}
