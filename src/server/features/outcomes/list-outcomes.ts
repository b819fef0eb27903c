import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type * as contract from '../../../shared/contract/outcomes.ts';
import type { Context } from '../../platform/context.ts';
import { auditOpening, requireClient } from '../clients/index.ts';
import { findOutcomes } from './find-outcomes.ts';

export async function listOutcomes(
  ctx: Context,
  { id, caseId }: Input<typeof contract.listOutcomes>,
): Promise<Page<contract.Outcome>> {
  await requireClient(ctx, id);
  const items = await findOutcomes(ctx, id, caseId);
  await auditOpening(ctx, 'client.outcomes-opened', id);
  return { items, total: items.length };
}
