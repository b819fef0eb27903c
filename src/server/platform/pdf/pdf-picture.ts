import { buffer } from 'node:stream/consumers';
import { isMissingFile, type Storage } from '../storage.ts';

/**
 * A stored picture as a data address for pdfmake's `image`, or nothing if it is gone or broken.
 * It is always encoded afresh: pdfmake cannot read WebP, and a damaged PNG would end the process.
 */
export async function pdfPicture(
  storage: Storage,
  key: string | null | undefined,
  maxPixels = 600,
): Promise<string | undefined> {
  if (!key) return undefined;
  const stored = await storage.read(key).then(buffer, (error: unknown) => {
    if (!isMissingFile(error)) throw error;
  });
  if (!stored) return undefined;
  const { default: sharp } = await import('sharp');
  return sharp(stored, { autoOrient: true })
    .resize(maxPixels, maxPixels, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: '#fff' })
    .jpeg({ quality: 92, chromaSubsampling: '4:4:4' })
    .toBuffer()
    .then(
      (jpeg) => `data:image/jpeg;base64,${jpeg.toString('base64')}`,
      () => undefined,
    );
}
