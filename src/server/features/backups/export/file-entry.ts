import { basename } from 'node:path/posix';
import { Readable } from 'node:stream';
import { fileTypeFromBuffer } from 'file-type';
import { safeFileName, type ZipEntry } from '../../../platform/zip-stream.ts';
import type { NamedFile } from './read-clinic.ts';
import { camelCase } from './table-entries.ts';

/** A client's attachments keep their names. Other files get the ending that their content has. */
export async function fileEntry(
  { key, table, attachment }: NamedFile,
  content: Readable,
): Promise<ZipEntry> {
  const id = basename(key);
  if (attachment) {
    const name = `${id.slice(0, 8)} ${safeFileName(attachment.name)}`;
    return { path: `files/clients/${attachment.clientId}/${name}`, content, compress: false };
  }

  const chunks = content[Symbol.asyncIterator]() as AsyncIterableIterator<Buffer, undefined>;
  const first = (await chunks.next()).value ?? Buffer.alloc(0);
  const type = await fileTypeFromBuffer(first).catch(() => undefined);
  async function* all(): AsyncGenerator<Buffer> {
    yield first;
    yield* chunks;
  }
  return {
    path: `files/${camelCase(table)}/${id}${type ? `.${type.ext}` : ''}`,
    content: Readable.from(all(), { objectMode: false }).once('close', () => content.destroy()),
    compress: false,
  };
}
