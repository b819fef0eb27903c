import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/own-fields.ts';
import { assertVersion, notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { checkedChoices, explainTakenName } from './check-own-field.ts';
import { OWN_FIELD_COLUMNS } from './list-own-fields.ts';

export async function updateOwnField(
  ctx: ClinicContext,
  { id, version, ...changes }: Input<typeof contract.updateOwnField>,
): Promise<contract.OwnField> {
  const stored = await ctx.db
    .selectFrom('clientFields')
    .select(OWN_FIELD_COLUMNS)
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound('field'));
  assertVersion('field', stored.version, version);
  const choices = checkedChoices(stored.kind, changes.choices ?? stored.choices);
  const field = await ctx.db
    .updateTable('clientFields')
    .set({ ...changes, choices, version: stored.version + 1 })
    .where('id', '=', id)
    .returning(OWN_FIELD_COLUMNS)
    .executeTakeFirstOrThrow()
    .catch(explainTakenName);
  await ctx.audit('client-field.updated', id, { fields: Object.keys(changes) });
  return field;
}
