import type * as contract from '../../../shared/contract/cases.ts';
import type { Input } from '../../../shared/contract/endpoint.ts';
import { assertVersion } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { assertPeople, checkTerms } from './check-case.ts';
import { findCase, lockCase } from './select-cases.ts';

export async function updateCase(
  ctx: ClinicContext,
  { id, version, ...sent }: Input<typeof contract.updateCase>,
): Promise<contract.Case> {
  const stored = await lockCase(ctx, id);
  assertVersion('case', stored.version, version);
  // The client's share goes with the payer.
  const changes = sent.payerId === null ? { clientShare: null, ...sent } : sent;
  const fields = (Object.keys(changes) as (keyof typeof changes)[]).filter(
    (field) => changes[field] !== stored[field],
  );
  if (fields.length === 0) return stored;
  await assertPeople(ctx, changes);
  checkTerms({ ...stored, ...changes });

  await ctx.db
    .updateTable('cases')
    .set({ ...changes, version: stored.version + 1 })
    .where('id', '=', id)
    .execute();
  await ctx.audit('case.updated', id, { fields });
  return findCase(ctx, id);
}
