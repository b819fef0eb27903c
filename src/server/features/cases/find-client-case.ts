import type { Case } from '../../../shared/contract/cases.ts';
import { badInput, notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { findCase } from './select-cases.ts';

export async function assertClient({ db }: ClinicContext, id: string): Promise<void> {
  await db
    .selectFrom('clients')
    .select('id')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('client'));
}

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
