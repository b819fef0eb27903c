import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/outcomes.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { findClientCase } from '../cases/index.ts';
import { requireClient } from '../clients/index.ts';
import { lockOutcome } from './find-outcomes.ts';
import { insertOutcomes } from './insert-outcomes.ts';

/** `id` is the client's. Without an actor, the outcome counts as given by the client. */
export async function recordOutcome(
  ctx: ClinicContext,
  { id: clientId, ...outcome }: Input<typeof contract.recordOutcome>,
): Promise<contract.Outcome> {
  await requireClient(ctx, clientId);
  if (outcome.caseId) await findClientCase(ctx, clientId, outcome.caseId);
  const [id] = await insertOutcomes(ctx, [{ ...outcome, clientId, recordedBy: ctx.actorId }]);
  return lockOutcome(ctx, id!);
}
