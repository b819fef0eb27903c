import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cp, open, rm, statfs } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

// In namespaces of its own, anyone may mount a file system, and nobody else sees it.
const mountThen = (folder, command) => [
  ...['--user', '--map-root-user', '--mount', 'sh', '-c'],
  ...[`mount -t tmpfs -o size=300m small "$0" && ${command}`, folder],
];

export const NO_SMALL_DISK =
  spawnSync('unshare', mountThen(tmpdir(), 'true')).status !== 0 &&
  'A disk that can be filled needs Linux, unshare, and leave to make a user namespace';

/** Moves an installation's data folder to a small disk, which lasts for this test. */
export async function moveToSmallDisk(settings) {
  const keeper = spawn('unshare', mountThen(settings.DATA_DIR, 'echo mounted && exec cat'));
  const ended = once(keeper, 'exit');
  onTestFinished(() => (keeper.kill('SIGKILL'), ended));
  await once(keeper.stdout, 'data');

  const folder = `/proc/${keeper.pid}/root${settings.DATA_DIR}`;
  await cp(settings.DATA_DIR, folder, { recursive: true });
  const filler = join(folder, 'filler');
  return {
    settings: { ...settings, DATA_DIR: folder },
    /** Takes or gives back room, until so many bytes are free. */
    async fill({ leaving = 0 } = {}) {
      const { bavail, bsize } = await statfs(folder);
      const more = bavail * bsize - leaving;
      const file = await open(filler, 'a');
      try {
        if (more < 0) await file.truncate((await file.stat()).size + more);
        else await file.writeFile(Buffer.alloc(more));
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      } finally {
        await file.close();
      }
    },
    makeRoom: () => rm(filler),
  };
}
