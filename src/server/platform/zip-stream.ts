import { addAbortSignal, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { ZipFile } from 'yazl';

export interface ZipEntry {
  path: string;
  content: Readable | Buffer | string;
  /** False for what is compressed already. */
  compress?: boolean;
}

const OWNER_ONLY = 0o100600;

/** Asks for an entry once the one before is written, and closes the open one if it is given up. */
export function zipStream(entries: AsyncIterable<ZipEntry>): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const givenUp = new AbortController();
  const fail = (error: Error): void => void output.destroy(error);
  zip.on('error', fail);
  // A reader that comes after the failure still gets it.
  output.on('error', () => undefined).once('close', () => givenUp.abort());

  async function fill(): Promise<void> {
    for await (const { path, content, compress = true } of entries) {
      const source = content instanceof Readable ? content : Readable.from(Buffer.from(content));
      const ended = finished(addAbortSignal(givenUp.signal, source));
      zip.addReadStream(source, path, { compress, mode: OWNER_ONLY });
      await ended;
    }
    zip.end();
  }
  fill().catch(fail);
  return output;
}

/** A name that a user gave, as one part of a path on any system. */
export function safeFileName(name: string): string {
  return name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_').slice(-100);
}
