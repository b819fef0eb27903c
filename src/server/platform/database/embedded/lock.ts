import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { OperatorError } from '../../operator-error.ts';

const RENEW_MS = 1000;
const STALE_MS = 10_000;

export class FolderInUse extends OperatorError {}

/**
 * PGlite has no lock of its own, and two processes on one folder lose committed rows. A lock that
 * is being renewed means a running Kinehub; one that is not was left by a crash, and is waited out.
 */
export async function lockFolder(dataDir: string): Promise<() => Promise<void>> {
  const lockfilePath = join(dataDir, 'database.lock');
  let firstRenewal: number | undefined;
  for (;;) {
    try {
      return await lock(dataDir, {
        lockfilePath,
        update: RENEW_MS,
        stale: STALE_MS,
        onCompromised,
      });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    }
    const renewal = (await stat(lockfilePath).catch(() => undefined))?.mtimeMs;
    firstRenewal ??= renewal;
    if (renewal !== undefined && renewal !== firstRenewal) {
      throw new FolderInUse(
        `Another Kinehub is already using ${dataDir}. Stop it first, or set another DATA_DIR.`,
      );
    }
    await setTimeout(RENEW_MS / 4);
  }
}

function onCompromised(error: Error): void {
  console.error(`Stopping, because the lock on the data folder was lost: ${error.message}`);
  process.exit(1);
}
