import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Selectable } from 'kysely';
import type { Attachment } from '../../../shared/contract/messages.ts';
import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { DB } from '../../platform/database/tables.ts';
import { takeBackFile } from '../../platform/discard-files.ts';
import type { Scope } from '../../platform/http/route.ts';
import { signedLink } from '../../platform/signed-links.ts';
import { mediaTypeOf } from '../files/index.ts';
import { redraw } from '../library/index.ts';

export type FileColumns = Pick<
  Selectable<DB['messages']>,
  'fileKey' | 'fileName' | 'mediaType' | 'bytes' | 'previewKey' | 'previewBytes'
>;
type Signer = Pick<ClinicContext, 'secrets' | 'now'>;
type Uploading = Pick<Scope, 'upload' | 'storage' | 'clinic'>;

const PICTURE = /^image\/(png|jpeg|webp)$/;

/** Keeps the request's upload only if its message is stored. */
export async function withUpload<Sent>(
  scope: Uploading,
  send: (file: FileColumns & { mediaType: string }) => Promise<Sent>,
): Promise<Sent> {
  const { key, fileName, bytes, keep } = scope.upload();
  const mediaType = await mediaTypeOf(scope);
  const preview = await storePreview(scope, mediaType);
  const name = fileName.trim() || 'Unnamed file';
  try {
    const sent = await send({ fileKey: key, fileName: name, mediaType, bytes, ...preview });
    keep();
    return sent;
  } catch (error) {
    if (preview.previewKey) await takeBackFile(scope.storage, preview.previewKey, error);
    throw error;
  }
}

/** A picture that cannot be drawn still goes, as a plain file. */
async function storePreview(
  { storage, clinic, upload }: Uploading,
  mediaType: string,
): Promise<Pick<FileColumns, 'previewKey' | 'previewBytes'>> {
  const picture = PICTURE.test(mediaType) && (await buffer(await storage.read(upload().key)));
  const small = picture && (await redraw(picture).catch(() => undefined));
  if (!small) return { previewKey: null, previewBytes: null };
  const previewKey = await storage.put(clinic.id, Readable.from([small]));
  return { previewKey, previewBytes: small.length };
}

export function attachmentOf(signer: Signer, message: FileColumns): Attachment | null {
  const { fileName, bytes, previewKey: key, previewBytes } = message;
  if (fileName === null) return null;
  const preview = { fileName, mediaType: 'image/jpeg', bytes: previewBytes!, inline: true };
  return {
    name: fileName,
    bytes: bytes!,
    previewUrl: key && signedLink(signer, { ...preview, key }, { minutes: 15 }),
  };
}

export function linkTo(signer: Signer, message: FileColumns): { url: string } {
  const { fileKey: key, fileName, mediaType, bytes } = message;
  if (!key) throw notFound('file');
  return {
    url: signedLink(signer, { key, fileName: fileName!, mediaType: mediaType!, bytes: bytes! }),
  };
}
