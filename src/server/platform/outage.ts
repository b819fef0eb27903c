import pg from 'pg';
import { StorageError } from './storage.ts';

/** What has failed beneath Kinehub, through no fault of a request's or of Kinehub's own. */
export type Outage = 'disk' | 'database' | 'files';

/** The embedded database has stopped, or the server no longer answers. */
export class DatabaseLost extends Error {}

const DISK_FULL = '53100';
/** Connections, lack of resources, shutdowns, I/O, and a standby that takes no writes. */
const DATABASE_AWAY = /^(08(?!P01)|53|57P0[1-4]|58)|^25006$/;
/** The driver gives these no code. */
const CONNECTION_LOST =
  /^(Connection terminated|timeout exceeded when trying to connect|timeout expired|Client .* is not queryable)/;
const NO_ROOM = /No space left on device|quota exceeded/i;
/** The other services that a request reaches over the network have errors of their own. */
const NETWORK = /^E(CONN|PIPE|TIMEDOUT|HOST|NET|NOTFOUND|AI_AGAIN)/;
const BROKEN_DISK = /^E(IO|ROFS|STALE|ACCES)$/;

export function outageOf(error: unknown): Outage | undefined {
  if (!(error instanceof Error)) return undefined;
  // A host with several addresses fails once for each.
  if (error instanceof AggregateError) return outageOf(error.errors[0]);
  if (error instanceof StorageError) return error.code === 'ENOSPC' ? 'disk' : 'files';
  if (error instanceof DatabaseLost) return NO_ROOM.test(error.message) ? 'disk' : 'database';

  const { code = '', syscall, message } = error as NodeJS.ErrnoException;
  if (error instanceof pg.DatabaseError) {
    if (code === DISK_FULL) return 'disk';
    return DATABASE_AWAY.test(code) ? 'database' : undefined;
  }
  if (!syscall) return CONNECTION_LOST.test(message) ? 'database' : undefined;
  if (code === 'ENOSPC' || code === 'EDQUOT') return 'disk';
  if (syscall === 'connect' || NETWORK.test(code)) return 'database';
  return BROKEN_DISK.test(code) ? 'files' : undefined;
}

/** As against a fault of the file that was sent. A failure of the disk has a syscall. */
export function isStorageFailure(error: unknown): boolean {
  return outageOf(error) !== undefined || 'syscall' in (error as Error);
}

/**
 * The database may have failed after a commit, and before saying so. A file stored for that
 * transaction must then stay: the sweep removes it later if no row refers to it.
 */
export function mayHaveCommitted(error: unknown): boolean {
  return !(error instanceof StorageError) && outageOf(error) !== undefined;
}
