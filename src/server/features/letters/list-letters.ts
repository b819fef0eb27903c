import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type * as contract from '../../../shared/contract/letters.ts';
import type { Context } from '../../platform/context.ts';
import { auditOpening, requireClient } from '../clients/index.ts';
import { findLetters } from './select-letters.ts';

export async function listLetters(
  ctx: Context,
  { id, caseId }: Input<typeof contract.listLetters>,
): Promise<Page<contract.Letter>> {
  await requireClient(ctx, id);
  const items = await findLetters(ctx, id, caseId);
  await auditOpening(ctx, 'client.letters-opened', id);
  return { items, total: items.length };
}
