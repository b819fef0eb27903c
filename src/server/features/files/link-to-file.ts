import type { Output } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/files.ts';
import type { Context } from '../../platform/context.ts';
import { signedLink } from '../../platform/signed-links.ts';
import { readPermittedFile } from './select-files.ts';

export async function linkToFile(
  ctx: Context,
  { id }: { id: string },
): Promise<Output<typeof contract.linkToFile>> {
  const { clientId, storageKey, name, mediaType, bytes } = await readPermittedFile(ctx, id);
  await ctx.audit('client.file-opened', clientId, { fileId: id });
  const file = { key: storageKey, fileName: name, mediaType, bytes };
  return {
    viewUrl: signedLink(ctx, { ...file, inline: true }),
    downloadUrl: signedLink(ctx, file),
  };
}
