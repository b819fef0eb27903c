import { mkdir } from 'node:fs/promises';
import type { Config } from './config.ts';

/** It holds health records and the secret key, so only its owner may enter it. */
export async function makeDataFolder({ dataDir }: Config): Promise<void> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
}
