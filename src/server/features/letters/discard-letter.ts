import type { ClinicContext } from '../../platform/context.ts';
import { lockOwnDraft } from './select-letters.ts';

export async function discardLetter(ctx: ClinicContext, { id }: { id: string }): Promise<void> {
  const { clientId } = await lockOwnDraft(ctx, id);
  await ctx.db.deleteFrom('letters').where('id', '=', id).execute();
  await ctx.audit('letter.discarded', id, { clientId });
}
