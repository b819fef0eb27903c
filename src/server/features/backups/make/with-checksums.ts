import { createHash } from 'node:crypto';
import { pipeline, Readable, Transform } from 'node:stream';
import type { ZipEntry } from '../../../platform/zip-stream.ts';
import { PATHS } from '../backup-format.ts';

/** The entries, and after them their checksums, as `sha256sum` writes them. */
export async function* withChecksums(entries: AsyncIterable<ZipEntry>): AsyncGenerator<ZipEntry> {
  let checksums = '';
  for await (const { content, ...entry } of entries) {
    const hash = createHash('sha256');
    const watch = new Transform({
      transform(chunk: Buffer, _encoding, pass) {
        hash.update(chunk);
        pass(null, chunk);
      },
    });
    const source = content instanceof Readable ? content : Readable.from(content);
    // A failure reaches the zip through the last stream.
    yield { ...entry, content: pipeline(source, watch, () => undefined) };
    checksums += `${hash.digest('hex')}  ${entry.path}\n`;
  }
  yield { path: PATHS.checksums, content: checksums };
}
