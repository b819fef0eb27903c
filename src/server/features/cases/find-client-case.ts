import type { Case } from '../../../shared/contract/cases.ts';
import { badInput } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { findCase } from './select-cases.ts';

/** The case that a request's `caseId` names, which has to be this client's. */
export async function findClientCase(
  ctx: ClinicContext,
  clientId: string,
  caseId: string,
): Promise<Case> {
  const found = await findCase(ctx, caseId);
  if (found.clientId !== clientId) throw badInput('caseId', 'That case is another client’s.');
  return found;
}
