import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { sql, type RawBuilder } from 'kysely';
import { badInput, notFound, tooLarge } from '../../shared/errors.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Context } from './context.ts';
import { discardFiles } from './discard-files.ts';
import { Download } from './http/download.ts';
import type { Scope } from './http/route.ts';
import { isMissingFile } from './storage.ts';

/** Stores a picture's new key, or null, on its record, and resolves to a key that is no longer needed. */
export type SwapKey = (ctx: Context, key: string | null) => Promise<string | null>;

/** Told from how the content starts and ends; a name or a declared type proves nothing. */
function formatOf(content: Buffer): 'png' | 'jpeg' | 'webp' | undefined {
  const head = content.toString('latin1', 0, 16);
  if (head === '\x89PNG\r\n\x1a\n\0\0\0\rIHDR' && content.includes('IEND')) return 'png';
  if (head.startsWith('\xff\xd8\xff') && content.includes('ffd9', 'hex')) return 'jpeg';
  if (/^RIFF.{4}WEBPVP8[ LX]$/s.test(head) && content.readUInt32LE(4) + 8 <= content.length) {
    return 'webp';
  }
  return undefined;
}

/** A small file can describe a vast picture. Only its header is read. */
export async function assertPixelCount(picture: Buffer, megapixels: number): Promise<void> {
  const { default: sharp } = await import('sharp');
  const { width, height } = await sharp(picture, { limitInputPixels: false })
    .metadata()
    .catch(() => ({ width: 0, height: 0 }));
  if (width * height > megapixels * 1e6)
    throw tooLarge(`The picture has more than ${megapixels} megapixels. Make it smaller.`);
}

/** Keeps the request's upload, if it is a picture, in place of the one before. */
export async function keepPicture(scope: Scope, swapKey: SwapKey): Promise<void> {
  const { key, keep } = scope.upload();
  const content = await buffer(await scope.storage.read(key));
  if (!formatOf(content)) throw badInput('file', 'This is not a whole PNG, JPEG or WebP picture.');
  await assertPixelCount(content, LIMITS.pictureMegapixels);
  await scope.transaction(async (ctx) => discardFiles(ctx, [await swapKey(ctx, key)]));
  keep();
}

export async function dropPicture(scope: Scope, swapKey: SwapKey): Promise<void> {
  await scope.transaction(async (ctx) => discardFiles(ctx, [await swapKey(ctx, null)]));
}

export async function servePicture(
  { storage }: Pick<Scope, 'storage'>,
  name: string,
  key: string | null | undefined,
): Promise<Download> {
  if (!key) throw notFound(name);
  const file = await storage.read(key).catch((error: unknown) => {
    // It was replaced a moment ago.
    throw isMissingFile(error) ? notFound(name) : error;
  });
  const content = await buffer(file);
  const format = formatOf(content);
  return new Download(`${name}.${format}`, Readable.from([content]), `image/${format}`);
}

/** What tells a screen that a picture has changed, without showing where it is stored. */
export function pictureId(keyColumn: string): RawBuilder<string | null> {
  return sql`split_part(${sql.ref(keyColumn)}, '/', 2)`;
}
