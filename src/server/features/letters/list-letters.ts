import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type * as contract from '../../../shared/contract/letters.ts';
import type { Context } from '../../platform/context.ts';
import { auditOpening, requireClient } from '../clients/index.ts';
import { selectLetters } from './select-letters.ts';

export async function listLetters(
  ctx: Context,
  { id, caseId }: Input<typeof contract.listLetters>,
): Promise<Page<contract.Letter>> {
  await requireClient(ctx, id);
  const ofClient = selectLetters(ctx).where('clientId', '=', id).orderBy('createdAt', 'desc');
  const items = await (caseId ? ofClient.where('caseId', '=', caseId) : ofClient).execute();
  await auditOpening(ctx, 'client.letters-opened', id);
  return { items, total: items.length };
}
