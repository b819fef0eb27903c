import { createHash, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CompactEncrypt, compactDecrypt } from 'jose';
import type { Config } from './config.ts';
import { syncToDisk } from './sync-to-disk.ts';

export const SECRET_FILE = 'secret-key';

/** All that depends on the installation's one secret, which is kept outside the database. */
export interface Secrets {
  /** A 256-bit key that serves this purpose and no other. */
  key: (purpose: string) => Uint8Array;
  /** A keyed hash, for values that are few enough to guess, such as six-digit codes. */
  fingerprint: (value: string) => string;
  seal: (value: unknown) => Promise<string>;
  unseal: <Value>(sealed: string) => Promise<Value>;
}

export async function loadSecrets(config: Config): Promise<Secrets> {
  const secret = await readSecret(config);
  const keys = new Map<string, Uint8Array>();
  function key(purpose: string): Uint8Array {
    const derived =
      keys.get(purpose) ?? new Uint8Array(hkdfSync('sha256', secret, '', purpose, 32));
    keys.set(purpose, derived);
    return derived;
  }

  return {
    key,
    fingerprint: (value) =>
      createHmac('sha256', key('fingerprint')).update(value).digest('base64url'),
    seal: (value) =>
      new CompactEncrypt(Buffer.from(JSON.stringify(value)))
        .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
        .encrypt(key('seal')),
    async unseal<Value>(sealed: string) {
      const { plaintext } = await compactDecrypt(sealed, key('seal'));
      return JSON.parse(Buffer.from(plaintext).toString()) as Value;
    },
  };
}

/** Makes one if there is none. */
export async function readSecret({ secretKey, dataDir }: Config): Promise<string> {
  if (secretKey) return secretKey;
  const path = join(dataDir, SECRET_FILE);
  if (!existsSync(path)) await (await draftSecret(dataDir, randomToken()))();
  return (await readFile(path, 'utf8')).trim();
}

/** Writes the secret beside its place, which may fail, and resolves to the step that moves it in. */
export async function draftSecret(dataDir: string, secret: string): Promise<() => Promise<void>> {
  const path = join(dataDir, SECRET_FILE);
  await writeFile(`${path}.new`, secret, { mode: 0o600, flush: true });
  return async () => {
    await rename(`${path}.new`, path);
    await syncToDisk(dataDir);
  };
}

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

/** How a token from `randomToken` is stored. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
