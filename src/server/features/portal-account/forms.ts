import type { Input, Output } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/portal-account.ts';
import type { BlankForm } from '../../../shared/contract/forms.ts';
import { ApiError } from '../../../shared/errors.ts';
import { handInForm, lockUnfilledForm, QUESTIONS, withoutScores } from '../forms/index.ts';
import { ownClients, type PortalContext } from '../portal/index.ts';

export async function listOpenForms(
  ctx: PortalContext,
  { clientId }: { clientId: string },
): Promise<Output<typeof contract.listOpenForms>> {
  const items = await ctx.db
    .selectFrom('clientForms')
    .select(['id', 'name', 'expiresAt'])
    .where('clientId', 'in', ownClients(ctx, clientId))
    .where('expiresAt', '>', ctx.now.toString())
    .orderBy('sentAt')
    .orderBy('name')
    .execute();
  return { items };
}

export async function readOpenForm(
  ctx: PortalContext,
  { id }: { id: string },
): Promise<Output<typeof contract.readOpenForm>> {
  const form = await findOpenForm(ctx, id);
  return { ...withoutScores(form), clientId: form.clientId };
}

export async function submitOpenForm(
  ctx: PortalContext,
  { id, ...filling }: Input<typeof contract.submitOpenForm>,
): Promise<void> {
  const form = await findOpenForm(ctx, id);
  await ctx.asClinic(async (clinic) => {
    await lockUnfilledForm(clinic, id);
    await handInForm(clinic, form, filling, ctx.login.id);
  });
}

function findOpenForm(
  { db, now }: PortalContext,
  id: string,
): Promise<BlankForm & { id: string; clientId: string }> {
  const message = 'This form has been filled in already, or is no longer needed.';
  return db
    .selectFrom('clientForms')
    .select(['id', 'clientId', 'name', 'introduction', 'needsSignature', QUESTIONS])
    .where('id', '=', id)
    .where('expiresAt', '>', now.toString())
    .executeTakeFirstOrThrow(() => new ApiError({ statusCode: 404, code: 'FORM_CLOSED', message }));
}
