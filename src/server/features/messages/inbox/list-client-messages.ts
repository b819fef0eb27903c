import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/messages.ts';
import type { Context } from '../../../platform/context.ts';
import { auditOpening, requireClient } from '../../clients/index.ts';
import { readThread, withClient } from '../thread.ts';

export async function listClientMessages(
  ctx: Context,
  { id, ...list }: Input<typeof contract.listClientMessages>,
): Promise<contract.Thread> {
  await requireClient(ctx, id);
  await auditOpening(ctx, 'client.messages-opened', id);
  return readThread(ctx, withClient(id), list);
}
