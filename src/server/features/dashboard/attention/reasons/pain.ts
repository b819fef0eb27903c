import type { Context } from '../../../../platform/context.ts';
import { selectFlagged } from '../../../exercise-logs/index.ts';
import type { Finding } from '../finding.ts';
import type { Scope } from '../load-scope.ts';

export async function findPain(ctx: Context, scope: Scope): Promise<Finding[]> {
  const clients = await selectFlagged(ctx, { practitionerIds: scope.caredFor }).execute();
  return clients.map(({ responsibleId, ...flagged }, place) => ({
    clientId: flagged.clientId,
    ownerId: responsibleId,
    reason: { kind: 'PAIN', flagged },
    marks: flagged.flagIds.map((id) => `pain ${id}`),
    weight: -place,
  }));
}
