import type { Filing } from '../../../shared/contract/programmes.ts';
import { badInput } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { findClientCase } from '../cases/index.ts';
import { assertCategory } from './categories/select-categories.ts';

export async function checkFiling(
  ctx: ClinicContext,
  clientId: string | null,
  { categoryId, caseId }: Partial<Filing>,
): Promise<void> {
  await assertCategory(ctx, categoryId);
  if (!caseId) return;
  if (!clientId) throw badInput('caseId', 'A template has no client, and so no case.');
  await findClientCase(ctx, clientId, caseId);
}
