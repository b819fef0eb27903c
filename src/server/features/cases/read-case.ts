import type { Case } from '../../../shared/contract/cases.ts';
import type { Context } from '../../platform/context.ts';
import { auditOpening } from '../clients/index.ts';
import { findCase } from './select-cases.ts';

export async function readCase(ctx: Context, { id }: { id: string }): Promise<Case> {
  const found = await findCase(ctx, id);
  await auditOpening(ctx, 'client.cases-opened', found.clientId);
  return found;
}
