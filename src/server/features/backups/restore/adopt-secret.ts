import { copyFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../../../platform/config.ts';
import { OperatorError } from '../../../platform/operator-error.ts';
import { draftSecret, SECRET_FILE } from '../../../platform/secrets.ts';

export function assertSecretFits({ secretKey }: Config, secret: string): void {
  if (secretKey === undefined || secretKey === secret) return;
  throw new OperatorError(
    `SECRET_KEY is not the key that this backup needs. Unset it, or set it to the content of ${SECRET_FILE} in the backup’s zip.`,
  );
}

/** Resolves to the last step. A key that is replaced is kept: another database may depend on it. */
export async function prepareSecret(
  { secretKey, dataDir }: Config,
  secret: string,
): Promise<() => Promise<void>> {
  const path = join(dataDir, SECRET_FILE);
  const current = secretKey ?? (await readFile(path, 'utf8').catch(() => undefined))?.trim();
  if (current === secret) return () => Promise.resolve();
  const moveIn = await draftSecret(dataDir, secret);
  return async () => {
    if (current) await copyFile(path, `${path}.replaced-${Date.now()}`);
    await moveIn();
  };
}
