import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/programmes.ts';
import type { Context } from '../../platform/context.ts';
import { requireClient } from '../clients/index.ts';
import { assertMayAdd } from './allowed-exercises.ts';
import { checkFiling } from './check-filing.ts';
import { readProgramme } from './read-programme.ts';
import { assertDatesInOrder } from './rules.ts';
import { writeVersion } from './versions.ts';

export async function createProgramme(
  ctx: Context,
  input: Input<typeof contract.createProgramme> & { requestId?: string },
): Promise<contract.Programme> {
  const { clientId = null, categoryId, caseId, requestId, exercises = [] } = input;
  const { title, description = null, startsOn = null, endsOn = null } = input;
  if (clientId) await requireClient(ctx, clientId);
  await checkFiling(ctx, clientId, input);
  assertDatesInOrder(input);

  const { id } = await ctx.db
    .insertInto('programmes')
    .values({
      clientId,
      categoryId,
      caseId,
      requestId,
      authorId: ctx.actorId,
      updatedAt: ctx.now.toString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await assertMayAdd(ctx, { id, clientId }, exercises);
  await writeVersion(ctx, id, 1, { title, description, startsOn, endsOn, exercises });
  await ctx.audit('programme.created', id, { clientId });
  return readProgramme(ctx, { id });
}
