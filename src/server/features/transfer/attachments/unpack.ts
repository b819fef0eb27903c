import { crc32 } from 'node:zlib';
import { fileTypeFromBuffer } from 'file-type';
import type yauzl from 'yauzl';
import { isStorageFailure } from '../../../platform/outage.ts';
import type { Storage } from '../../../platform/storage.ts';
import type { AttachmentContent } from './attachment-rows.ts';
import type { Archive } from './open-archive.ts';

/** Enough for `file-type` to tell pictures, videos and PDFs. */
const HEAD_BYTES = 4100;

/** Streams one of an archive's files into storage. Undefined if it is damaged. */
export async function unpack(
  storage: Storage,
  clinicId: string,
  archive: Archive,
  entry: yauzl.Entry,
): Promise<AttachmentContent['assumed']> {
  let head = Buffer.alloc(0);
  // The stream fails as soon as it passes the size that the archive declared.
  async function* checked(): AsyncGenerator<Buffer> {
    let sum = 0;
    for await (const chunk of (await archive.read(entry)) as AsyncIterable<Buffer>) {
      if (head.length < HEAD_BYTES) head = Buffer.concat([head, chunk]);
      sum = crc32(chunk, sum);
      yield chunk;
    }
    if (sum !== entry.crc32) throw new Error('The checksum differs');
  }

  try {
    const storageKey = await storage.put(clinicId, checked());
    const type = await fileTypeFromBuffer(head.subarray(0, HEAD_BYTES)).catch(() => undefined);
    return { storageKey, mediaType: type?.mime ?? 'application/octet-stream' };
  } catch (error) {
    if (isStorageFailure(error)) throw error;
    return undefined;
  }
}
