import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/messages.ts';
import type { Context } from '../../../platform/context.ts';
import { findColleague } from '../team.ts';
import { readThread, withColleague } from '../thread.ts';

export async function listColleagueMessages(
  ctx: Context,
  { id, ...list }: Input<typeof contract.listColleagueMessages>,
): Promise<contract.Thread> {
  await findColleague(ctx, id);
  return readThread(ctx, withColleague(ctx, id), list);
}
