import { conflict } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { changeRequest, lockRequest } from './requests/select-requests.ts';
import { lockProgramme } from './select-programmes.ts';

export async function deleteProgramme(ctx: Context, { id }: { id: string }): Promise<void> {
  const { status, requestId, clientId } = await lockProgramme(ctx, id);
  if (status !== 'DRAFT') {
    throw conflict('PUBLISHED', 'What has been published is kept. Archive it instead.');
  }
  if (requestId && (await lockRequest(ctx, requestId)).status === 'IN_PROGRESS') {
    await changeRequest(ctx, requestId, { status: 'NEW' });
  }
  await ctx.db.deleteFrom('programmes').where('id', '=', id).execute();
  await ctx.audit('programme.deleted', id, { clientId });
}
