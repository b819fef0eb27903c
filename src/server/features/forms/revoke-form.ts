import type { ClinicContext } from '../../platform/context.ts';
import { lockUnfilledForm } from './select-forms.ts';

export async function revokeForm(ctx: ClinicContext, { id }: { id: string }): Promise<void> {
  const { clientId } = await lockUnfilledForm(ctx, id);
  await ctx.db.deleteFrom('clientForms').where('id', '=', id).execute();
  await ctx.audit('form.revoked', id, { clientId });
}
