import { notFound } from '../../../shared/errors.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Scope } from '../../platform/http/route.ts';
import { dropPicture, keepPicture, servePicture, type SwapKey } from '../../platform/pictures.ts';

export async function readPhoto(scope: Scope, { id }: { id: string }): Promise<Download> {
  const member = await scope.transaction(({ db }) =>
    db.selectFrom('memberships').select('photoKey').where('id', '=', id).executeTakeFirst(),
  );
  return servePicture(scope, 'photo', member?.photoKey);
}

export function setPhoto(scope: Scope, { id }: { id: string }): Promise<void> {
  return keepPicture(scope, swapPhotoOf(id));
}

export function removePhoto(scope: Scope, { id }: { id: string }): Promise<void> {
  return dropPicture(scope, swapPhotoOf(id));
}

function swapPhotoOf(id: string): SwapKey {
  return async (ctx, photoKey) => {
    const stored = await ctx.db
      .selectFrom('memberships')
      .select('photoKey')
      .where('id', '=', id)
      .forNoKeyUpdate()
      .executeTakeFirstOrThrow(() => notFound('team member'));
    await ctx.db.updateTable('memberships').set({ photoKey }).where('id', '=', id).execute();
    await ctx.audit('member.updated', id, { fields: ['photo'] });
    return stored.photoKey;
  };
}
