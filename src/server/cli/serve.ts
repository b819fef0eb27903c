import type { ServerOptions } from '../main.ts';
import type { Config } from '../platform/config.ts';
import { makeDataFolder } from '../platform/data-folder.ts';
import { openEmbedded } from '../platform/database/embedded/open-embedded.ts';
import { createLog, tell } from '../platform/log.ts';
import { keepMemorySmall } from './memory.ts';

/** Starts the server, and stops it gracefully on SIGINT or SIGTERM. */
export async function serve(config: Config, options?: ServerOptions): Promise<void> {
  keepMemorySmall();
  await makeDataFolder(config);
  const log = createLog(config.logLevel);
  // The embedded database takes a second to open on its own thread, and so does loading the features.
  const opening = config.databaseUrl ? undefined : openEmbedded(config.dataDir, log);
  const [{ startServer }, { takeOrders }] = await Promise.all([
    import('../main.ts'),
    import('./operator/socket.ts'),
    opening,
  ]);
  const { url, platform, stop } = await startServer(config, { log, opening, ...options });

  const stopTakingOrders = config.databaseUrl
    ? undefined
    : await takeOrders(platform).catch((err: unknown) => {
        platform.log.warn(
          { err },
          'The operator’s commands will work only with the server stopped',
        );
      });

  // pg-boss does not await all of its own writes, and one that fails must not end the server.
  process.on('unhandledRejection', (err) => platform.log.error({ err }, 'Background work failed'));

  let stopping: Promise<void> | undefined;
  const stopOnce = (): void => {
    stopTakingOrders?.();
    stopping ??= stop().then(() => {
      tell('Kinehub has stopped.');
      process.exit(0);
    });
  };
  process.on('SIGINT', stopOnce).on('SIGTERM', stopOnce);

  tell(`Kinehub is running at ${url}`);
  if (!config.smtpUrl) tell(`Without SMTP_URL, mail is saved in ${config.dataDir}/outbox.`);
}
