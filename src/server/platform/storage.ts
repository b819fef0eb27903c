import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Stored files, by key. A key is made here, never from a name that a user gave. */
export interface Storage {
  /** Resolves to the key once the whole file is stored. A failed write leaves nothing. */
  put: (clinicId: string, content: AsyncIterable<Uint8Array>, key?: string) => Promise<string>;
  /** The same under a given key, for backups and restores. */
  write: (key: string, content: AsyncIterable<Uint8Array>) => Promise<void>;
  /** The keys that begin so, and have no further slash. */
  list: (prefix: string) => Promise<string[]>;
  read: (key: string, range?: ByteRange) => Promise<Readable>;
  remove: (key: string) => Promise<void>;
  /** Also removes what a `put` has left that a crash or an outage cut short. */
  removeRemains: (key: string) => Promise<void>;
}

/** A failure of the store, in the shape of a failure of the disk. */
export class StorageError extends Error {
  readonly code: 'ENOENT' | 'ENOSPC' | 'EIO';

  constructor(code: StorageError['code'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function isMissingFile(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ENOENT';
}

export function readIfStored(storage: Storage, key: string): Promise<Readable | undefined> {
  return storage.read(key).catch((error: unknown) => {
    if (isMissingFile(error)) return undefined;
    throw error;
  });
}

export function newKey(clinicId: string): string {
  return `${clinicId}/${randomUUID()}`;
}

export const KEY_PATTERN = /^[0-9a-f-]{36}\/[0-9a-f-]{36}$/;
