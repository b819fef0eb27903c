import { buffer } from 'node:stream/consumers';
import { fileTypeFromBuffer } from 'file-type';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/files.ts';
import { badInput } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { Scope } from '../../platform/http/route.ts';
import { requireClient } from '../clients/index.ts';
import { selectFiles } from './select-files.ts';

/** Enough for `file-type` to tell pictures, videos and PDFs. */
const HEAD_BYTES = 4100;

/** What the request's upload is, told from its content. An empty one is refused. */
export async function mediaTypeOf(scope: Pick<Scope, 'upload' | 'storage'>): Promise<string> {
  const { key, bytes } = scope.upload();
  if (bytes === 0) throw badInput('file', 'This file is empty.');
  const head = await scope.storage.read(key, { start: 0, end: Math.min(bytes, HEAD_BYTES) - 1 });
  const type = await fileTypeFromBuffer(await buffer(head)).catch(() => undefined);
  return type?.mime ?? 'application/octet-stream';
}

export async function addFile(
  scope: Scope,
  { id: clientId, ...details }: Input<typeof contract.addFile>,
): Promise<contract.ClientFile> {
  const { key, fileName, bytes, keep } = scope.upload();
  const mediaType = await mediaTypeOf(scope);
  const file = await scope.transaction((ctx) =>
    recordFile(ctx, {
      ...details,
      clientId,
      name: fileName.trim() || 'Unnamed file',
      mediaType,
      bytes,
      storageKey: key,
    }),
  );
  keep();
  return file;
}

interface NewFile extends Pick<
  contract.ClientFile,
  'clientId' | 'name' | 'mediaType' | 'bytes' | 'clinical'
> {
  description?: string | null;
  storageKey: string;
}

/** Puts a file that is in storage on a client's record. */
export async function recordFile(ctx: ClinicContext, file: NewFile): Promise<contract.ClientFile> {
  await requireClient(ctx, file.clientId);
  const { id } = await ctx.db
    .insertInto('clientFiles')
    .values({ ...file, uploadedBy: ctx.actorId, createdAt: ctx.now.toString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.audit('client.file-added', file.clientId, { fileId: id });
  return selectFiles(ctx.db).where('id', '=', id).executeTakeFirstOrThrow();
}
