import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { OperatorError } from '../../operator-error.ts';
import { announcePresence, type Other, type Presence } from './presence.ts';

const RENEW_MS = 1000;
const STALE_MS = 10_000;
const TRIES_TO_BE_ALONE = 5;

type Unlock = () => Promise<void>;

export class FolderInUse extends OperatorError {
  constructor(dataDir: string) {
    super(`Another Kinehub is already using ${dataDir}. Stop it first, or set another DATA_DIR.`);
  }
}

/** PGlite has no lock of its own, and two processes on one folder lose committed rows. */
export async function lockFolder(dataDir: string): Promise<Unlock> {
  const lockfilePath = join(dataDir, 'database.lock');
  const { presence, others } = await beAloneOnThisMachine(dataDir);
  try {
    if (others.length > 0 && others.every((other) => other === 'dead'))
      await rm(lockfilePath, { recursive: true, force: true });
    const unlock = await takeLock(dataDir, lockfilePath);
    await presence.remainAlone();
    return () => unlock().finally(presence.leave);
  } catch (error) {
    await presence.leave();
    throw error;
  }
}

/** Each shows itself before it looks, so of two that start together at least one sees the other. */
async function beAloneOnThisMachine(
  dataDir: string,
): Promise<{ presence: Presence; others: Other[] }> {
  for (let tries = 0; tries < TRIES_TO_BE_ALONE; tries += 1) {
    const presence = await announcePresence(dataDir);
    const others = await presence.others();
    if (!others.includes('alive')) return { presence, others };
    await presence.leave();
    await setTimeout(Math.random() * 200);
  }
  throw new FolderInUse(dataDir);
}

/** For other machines: a lock that is being renewed is in use, and one that is not is waited out. */
async function takeLock(dataDir: string, lockfilePath: string): Promise<Unlock> {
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
    if (renewal !== undefined && renewal !== firstRenewal) throw new FolderInUse(dataDir);
    await setTimeout(RENEW_MS / 4);
  }
}

function onCompromised(error: Error): void {
  console.error(`Stopping, because the lock on the data folder was lost: ${error.message}`);
  process.exit(1);
}
