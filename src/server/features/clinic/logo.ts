import type { ClinicContext } from '../../platform/context.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Scope } from '../../platform/http/route.ts';
import { dropPicture, keepPicture, servePicture } from '../../platform/pictures.ts';

export async function swapLogo(ctx: ClinicContext, logoKey: string | null): Promise<null> {
  await ctx.db.updateTable('clinics').set({ logoKey }).execute();
  await ctx.audit('clinic.updated', ctx.clinic.id, { fields: ['logo'] });
  // The old logo stays stored, for the invoices that were issued with it.
  return null;
}

export async function readLogo(scope: Scope): Promise<Download> {
  const { logoKey } = await scope.transaction(({ db }) =>
    db.selectFrom('clinics').select('logoKey').executeTakeFirstOrThrow(),
  );
  return servePicture(scope, 'logo', logoKey);
}

export function setLogo(scope: Scope): Promise<void> {
  return keepPicture(scope, swapLogo);
}

export function removeLogo(scope: Scope): Promise<void> {
  return dropPicture(scope, swapLogo);
}
