import type { Consent } from '../../../../shared/contract/people.ts';
import type { Context } from '../../../platform/context.ts';
import { auditOpening, requireClient } from '../../clients/index.ts';
import { selectConsents } from './select-consents.ts';

export async function listConsents(
  ctx: Context,
  { clientId }: { clientId: string },
): Promise<{ items: Consent[] }> {
  await requireClient(ctx, clientId);
  await auditOpening(ctx, 'client.opened', clientId);
  return { items: await selectConsents(ctx.db).where('clientId', '=', clientId).execute() };
}
