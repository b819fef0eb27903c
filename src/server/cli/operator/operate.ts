import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { backUpToFile, withInstallation } from '../../features/backups/index.ts';
import { openKinehub } from '../../main.ts';
import type { Config } from '../../platform/config.ts';
import { FolderInUse } from '../../platform/database/embedded/lock.ts';
import { createLog, tell } from '../../platform/log.ts';
import { closePlatform } from '../../platform/open-platform.ts';
import { OperatorError } from '../../platform/operator-error.ts';
import { SECRET_FILE } from '../../platform/secrets.ts';
import { carryOut, type Order } from './commands.ts';
import { sendOrder } from './socket.ts';

/** Has a server that holds the embedded database carry out the order, or else does so itself. */
export async function operate(config: Config, order: Order): Promise<void> {
  const fromServer = config.databaseUrl ? undefined : await sendOrder(config.dataDir, order, tell);
  try {
    tell(fromServer ?? (await carryOutAlone(config, order)));
  } catch (error) {
    if (!(error instanceof FolderInUse)) throw error;
    throw new OperatorError(
      `Another Kinehub is using ${config.dataDir} and takes no commands now. Try again shortly, or stop it first.`,
    );
  }
}

async function carryOutAlone(config: Config, order: Order): Promise<string> {
  assertIsInstallation(config);
  // A backup takes the data as it is: it may be the last step before an upgrade.
  if (order.command === 'backup') {
    return withInstallation(config, 'shared', (installation) =>
      backUpToFile(installation, order.input.file, tell),
    );
  }
  const platform = await openKinehub(config, { log: createLog('warn', process.stderr) });
  try {
    return await carryOut(platform, order, tell);
  } finally {
    await closePlatform(platform);
  }
}

/** Run in the wrong folder, a command would make a new database, or a key that the server lacks. */
function assertIsInstallation({ dataDir, databaseUrl, secretKey }: Config): void {
  const hasDatabase = databaseUrl ?? existsSync(join(dataDir, 'database'));
  const hasKey = secretKey ?? existsSync(join(dataDir, SECRET_FILE));
  if (hasDatabase && hasKey) return;
  throw new OperatorError(
    `No Kinehub has run with ${dataDir} yet. Start it first, or give this command the server’s DATA_DIR and other settings.`,
  );
}
