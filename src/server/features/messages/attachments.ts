import type { Selectable } from 'kysely';
import type { Attachment } from '../../../shared/contract/messages.ts';
import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { DB } from '../../platform/database/tables.ts';
import type { Scope } from '../../platform/http/route.ts';
import { signedLink, type LinkedFile } from '../../platform/signed-links.ts';
import { mediaTypeOf } from '../files/index.ts';

export type FileColumns = Pick<
  Selectable<DB['messages']>,
  'fileKey' | 'fileName' | 'mediaType' | 'bytes'
>;
type Signer = Pick<ClinicContext, 'secrets' | 'now'>;

const PICTURE = /^image\/(png|jpeg|webp|gif|avif)$/;
const LARGEST_PREVIEW_BYTES = 8 * 1024 * 1024;

/** Keeps the request's upload only if its message is stored. */
export async function withUpload<Sent>(
  scope: Pick<Scope, 'upload' | 'storage'>,
  send: (file: FileColumns & { mediaType: string }) => Promise<Sent>,
): Promise<Sent> {
  const { key, fileName, bytes, keep } = scope.upload();
  const mediaType = await mediaTypeOf(scope);
  const name = fileName.trim() || 'Unnamed file';
  const sent = await send({ fileKey: key, fileName: name, mediaType, bytes });
  keep();
  return sent;
}

function storedFile({ fileKey, fileName, mediaType, bytes }: FileColumns): LinkedFile | null {
  if (!fileKey) return null;
  return { key: fileKey, fileName: fileName!, mediaType: mediaType!, bytes: bytes!, inline: true };
}

export function attachmentOf(signer: Signer, message: FileColumns): Attachment | null {
  const file = storedFile(message);
  if (!file) return null;
  const isShown = PICTURE.test(file.mediaType) && file.bytes <= LARGEST_PREVIEW_BYTES;
  return {
    name: file.fileName,
    bytes: file.bytes,
    previewUrl: isShown ? signedLink(signer, file, { minutes: 15 }) : null,
  };
}

export function linkTo(signer: Signer, message: FileColumns): { url: string } {
  const file = storedFile(message);
  if (!file) throw notFound('file');
  return { url: signedLink(signer, { ...file, inline: false }) };
}
