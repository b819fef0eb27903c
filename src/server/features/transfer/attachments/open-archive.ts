import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import yauzl from 'yauzl';
import { ApiError, tooLarge } from '../../../../shared/errors.ts';
import { IMPORT_LIMITS } from '../../../../shared/import-kinds.ts';
import { isStorageFailure } from '../../../platform/outage.ts';
import type { Storage } from '../../../platform/storage.ts';
import { unreadable } from '../tables/table.ts';

export interface Archive {
  /** Its files, without folders and what operating systems leave in them. */
  entries: yauzl.Entry[];
  read: (entry: yauzl.Entry) => Promise<Readable>;
}

const BLOCK_BYTES = 256 * 1024;
const LITTER = /\/$|(^|\/)(__MACOSX\/|\.[^/]*$|Thumbs\.db$|desktop\.ini$)/i;

/** Reads parts of a stored file, so that an archive is never in memory or copied to disk. */
class StoredReader extends yauzl.RandomAccessReader {
  readonly #open: (start: number, end: number) => Promise<Readable>;
  readonly #size: number;
  #block: { start: number; bytes: Buffer } = { start: 0, bytes: Buffer.alloc(0) };

  constructor(storage: Storage, key: string, size: number) {
    super();
    this.#open = (start, end) => storage.read(key, { start, end: end - 1 });
    this.#size = size;
  }

  override _readStreamForRange(start: number, end: number): Readable {
    const output = new PassThrough();
    this.#open(start, end)
      .then((input) => pipeline(input, output))
      .catch((error: Error) => output.destroy(error));
    return output;
  }

  /** The list of files is read in many small pieces, each of which would be a call to the store. */
  override read(
    target: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, bytesRead?: number) => void,
  ): void {
    this.#bytesAt(position, length).then((bytes) => done(null, bytes.copy(target, offset)), done);
  }

  async #bytesAt(position: number, length: number): Promise<Buffer> {
    const { start, bytes } = this.#block;
    if (position >= start && position + length <= start + bytes.length)
      return bytes.subarray(position - start, position - start + length);
    const end = Math.min(this.#size, position + Math.max(length, BLOCK_BYTES));
    if (end <= position) return Buffer.alloc(0);
    this.#block = { start: position, bytes: await buffer(await this.#open(position, end)) };
    return this.#block.bytes.subarray(0, length);
  }
}

export async function openArchive(storage: Storage, key: string, size: number): Promise<Archive> {
  const { archiveFiles, archiveUnpackedBytes } = IMPORT_LIMITS;
  const tooMany = `The archive has more than ${archiveFiles.toLocaleString('en')} files. Split it.`;
  try {
    const reader = new StoredReader(storage, key, size);
    const zip = await yauzl.fromRandomAccessReaderPromise(reader, size, { autoClose: false });
    // With a folder for each file, and a Mac's shadow of both.
    if (zip.entryCount > 4 * archiveFiles) throw tooLarge(tooMany);
    const entries: yauzl.Entry[] = [];
    for await (const entry of zip.eachEntry())
      if (!LITTER.test(entry.fileName)) entries.push(entry);

    if (entries.length === 0) throw unreadable('The archive holds no files.');
    if (entries.length > archiveFiles) throw tooLarge(tooMany);
    if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > archiveUnpackedBytes)
      throw tooLarge(
        `The archive unpacks to more than ${archiveUnpackedBytes / 2 ** 30} GB. Split it.`,
      );
    return { entries, read: (entry) => zip.openReadStreamPromise(entry) };
  } catch (error) {
    if (error instanceof ApiError || isStorageFailure(error)) throw error;
    throw unreadable(
      'This is not a zip archive, or it is damaged. Pack the files again as a .zip.',
    );
  }
}
