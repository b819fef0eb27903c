import type * as contract from '../../../../shared/contract/adherence.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import type { Context } from '../../../platform/context.ts';
import { fetchPage } from '../../../platform/database/queries.ts';
import { auditOpening, requireClient } from '../../clients/index.ts';
import { selectFlagged } from './select-flagged.ts';

export async function listFlaggedClients(
  ctx: Context,
  { clientId, whose, ...paging }: Input<typeof contract.listFlaggedClients>,
): Promise<Page<contract.FlaggedClient>> {
  if (clientId) await requireClient(ctx, clientId);
  const practitionerIds = whose === 'mine' ? [ctx.actor.membershipId] : undefined;
  const flagged = await fetchPage(selectFlagged(ctx, { clientId, practitionerIds }), paging);
  if (flagged.total > 0) {
    const action = clientId ? 'client.logs-opened' : 'pain-flags.listed';
    await auditOpening(ctx, action, clientId ?? ctx.clinic.id);
  }
  return flagged;
}
