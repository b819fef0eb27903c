import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline, type Readable } from 'node:stream';
import * as streams from 'node:stream/promises';
import { constants, createGunzip, createGzip } from 'node:zlib';
import { whileThereIsRoom } from '../../platform/disk-room.ts';
import { inLines } from '../../platform/in-lines.ts';
import { removeAbandoned } from '../../platform/sweep.ts';

const CHUNK_BYTES = 512 * 1024;

/** Holds a snapshot's rows on disk, gzipped, so that a slow destination keeps nobody waiting. */
export interface Spool {
  /** Resolves to the number of lines. */
  write: (name: string, batches: AsyncIterable<string[]>) => Promise<number>;
  read: (name: string) => Readable;
}

export async function withSpool<Result>(
  dataDir: string,
  work: (spool: Spool) => Promise<Result>,
): Promise<Result> {
  const parent = join(dataDir, 'spool');
  await mkdir(parent, { recursive: true, mode: 0o700 });
  await removeAbandoned(parent);
  const folder = await mkdtemp(join(parent, 'rows-'));
  const pathOf = (name: string): string => join(folder, encodeURIComponent(name));

  async function write(name: string, batches: AsyncIterable<string[]>): Promise<number> {
    let count = 0;
    async function* text(): AsyncGenerator<string> {
      for await (const lines of batches) {
        count += lines.length;
        yield `${lines.join('\n')}\n`;
      }
    }
    const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: CHUNK_BYTES });
    await streams.pipeline(
      text,
      gzip,
      (gzipped) => whileThereIsRoom(folder, gzipped),
      createWriteStream(pathOf(name)),
    );
    return count;
  }

  try {
    return await work({ write, read: (name) => createReadStream(pathOf(name)) });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export function gunzippedLines(gzipped: Readable): AsyncGenerator<string[]> {
  // A failure reaches the reader through the last stream.
  return inLines(pipeline(gzipped, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined));
}
