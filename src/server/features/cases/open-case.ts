import type * as contract from '../../../shared/contract/cases.ts';
import type { Input } from '../../../shared/contract/endpoint.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { requireClient } from '../clients/index.ts';
import { assertPeople, checkTerms } from './check-case.ts';
import { findCase } from './select-cases.ts';

export async function openCase(
  ctx: ClinicContext,
  { id: clientId, ...details }: Input<typeof contract.openCase>,
): Promise<contract.Case> {
  await requireClient(ctx, clientId);
  await assertPeople(ctx, details);
  const openedOn = details.openedOn ?? dateInZone(ctx.now, ctx.clinic.timeZone);
  checkTerms({ ...details, openedOn });

  const { id } = await ctx.db
    .insertInto('cases')
    .values({ ...details, clientId, openedOn })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.audit('case.opened', id, { clientId });
  return findCase(ctx, id);
}
