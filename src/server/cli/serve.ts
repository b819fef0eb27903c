import { startServer, type ServerOptions } from '../main.ts';
import type { Config } from '../platform/config.ts';
import { tell } from '../platform/log.ts';

/** Starts the server, and stops it gracefully on SIGINT or SIGTERM. */
export async function serve(config: Config, options?: ServerOptions): Promise<void> {
  const { url, platform, stop } = await startServer(config, options);

  // pg-boss does not await all of its own writes, and one that fails must not end the server.
  process.on('unhandledRejection', (err) => platform.log.error({ err }, 'Background work failed'));

  let stopping: Promise<void> | undefined;
  const stopOnce = (): void => {
    stopping ??= stop().then(() => {
      tell('Kinehub has stopped.');
      process.exit(0);
    });
  };
  process.on('SIGINT', stopOnce).on('SIGTERM', stopOnce);

  tell(`Kinehub is running at ${url}`);
  if (!config.smtpUrl) tell(`Without SMTP_URL, mail is saved in ${config.dataDir}/outbox.`);
}
