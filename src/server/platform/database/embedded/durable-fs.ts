import { fsyncSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

const EIO = 29;

interface WithNodeFs {
  NODEFS: { stream_ops: { fsync: (stream: { nfd: number }) => number } };
}

// As shipped, PGlite never syncs to disk. It takes both of the exports here to make it.

/** `-F` turns syncing off, and the default method, fdatasync, does not reach the hook below. */
export const durableStartParams = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
];

export class DurableFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push((module) => {
      (module as unknown as WithNodeFs).NODEFS.stream_ops.fsync = ({ nfd }) => {
        try {
          fsyncSync(nfd);
          return 0;
        } catch {
          // A throw would be swallowed, and the commit reported as done.
          return EIO;
        }
      };
    });
    return { emscriptenOpts };
  }
}
