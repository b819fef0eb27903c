import type { Input } from '../../../../shared/contract/endpoint.ts';
import * as contract from '../../../../shared/contract/own-fields.ts';
import { conflict } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { checkedChoices, explainTakenName } from './check-own-field.ts';
import { listOwnFields, OWN_FIELD_COLUMNS } from './list-own-fields.ts';

export async function createOwnField(
  ctx: ClinicContext,
  { name, kind, choices }: Input<typeof contract.createOwnField>,
): Promise<contract.OwnField> {
  if ((await listOwnFields(ctx)).items.length >= contract.MOST_OWN_FIELDS)
    throw conflict(
      'TOO_MANY_FIELDS',
      `A clinic can have ${contract.MOST_OWN_FIELDS} fields of its own.`,
    );
  const field = await ctx.db
    .insertInto('clientFields')
    .values({ name, kind, choices: checkedChoices(kind, choices) })
    .returning(OWN_FIELD_COLUMNS)
    .executeTakeFirstOrThrow()
    .catch(explainTakenName);
  await ctx.audit('client-field.created', field.id);
  return field;
}
