import { buffer } from 'node:stream/consumers';
import { fileTypeFromBuffer } from 'file-type';
import { badInput } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Scope } from '../../platform/http/route.ts';
import { assertPixelCount } from '../../platform/pictures.ts';

const LONGEST_SIDE = 1280;
const FORMATS = ['image/png', 'image/jpeg', 'image/webp'];

/** Drawn afresh as a JPEG: small, the right way up, and without where it was taken. */
export async function redraw(picture: Buffer): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  return sharp(picture, { autoOrient: true, limitInputPixels: LIMITS.photoMegapixels * 1e6 })
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: '#fff' })
    .jpeg({ quality: 82 })
    .toBuffer();
}

export async function readPhoto(scope: Scope): Promise<Buffer> {
  const sent = await buffer(await scope.storage.read(scope.upload().key));
  const type = await fileTypeFromBuffer(sent).catch(() => undefined);
  const isPicture = FORMATS.includes(type?.mime ?? '');
  if (isPicture) await assertPixelCount(sent, LIMITS.photoMegapixels);
  const photo = isPicture && (await redraw(sent).catch(() => undefined));
  if (!photo) throw badInput('file', 'This is not a whole PNG, JPEG or WebP picture.');
  return photo;
}
