import type { AddressInfo } from 'node:net';
import { hooks, jobs, mounts, routes } from './features.ts';
import { authenticate } from './features/auth/index.ts';
import { backUpBeforeMigrating } from './features/backups/index.ts';
import { notingArrivals, settleArrivals } from './platform/arriving-files.ts';
import { webAddress, type Config } from './platform/config.ts';
import { createHttpServer } from './platform/http/http-server.ts';
import { closePlatform, openPlatform, type PlatformOptions } from './platform/open-platform.ts';
import { OperatorError } from './platform/operator-error.ts';
import type { Platform } from './platform/platform.ts';

const FINISH_REQUESTS_MS = 10_000;

export interface Server {
  url: string;
  platform: Platform;
  /** Takes no new requests, lets those and the jobs under way finish, then closes the database. */
  stop: () => Promise<void>;
}

export interface ServerOptions extends PlatformOptions {
  beforeListening?: (platform: Platform) => Promise<void>;
}

/** The platform with every feature wired in, on a database that is up to date. */
export function openKinehub(config: Config, options?: PlatformOptions): Promise<Platform> {
  return openPlatform(config, { jobs, hooks, beforeMigrating: backUpBeforeMigrating }, options);
}

export async function startServer(config: Config, options: ServerOptions = {}): Promise<Server> {
  const opened = await openKinehub(config, options);
  const platform = { ...opened, storage: notingArrivals(opened) };
  const http = await createHttpServer(platform, { routes, mounts }, authenticate);

  async function stop(): Promise<void> {
    const cutOff = setTimeout(() => http.server.closeAllConnections(), FINISH_REQUESTS_MS);
    // A keep-alive connection stays open after its last answer, and would be waited for.
    const sweep = setInterval(() => http.server.closeIdleConnections(), 100);
    await http.close();
    clearInterval(sweep);
    clearTimeout(cutOff);
    await closePlatform(platform);
  }

  try {
    // The embedded database has one user at a time, so whatever was under way died with the last.
    if (!config.databaseUrl) {
      await platform.jobQueue.retryCutShort();
      await settleArrivals(platform);
    }
    await options.beforeListening?.(opened);
    await http.listen({ port: config.port, host: config.host }).catch((error: Error) => {
      throw new OperatorError(`Cannot listen (${error.message}). Set another PORT or HOST.`);
    });
    // Together, or on the embedded database each would wait its turn behind the first requests.
    await Promise.all(
      jobs.map((job) => platform.jobQueue.work(job, (data: never) => job.run(platform, data))),
    );
  } catch (error) {
    await stop();
    throw error;
  }

  const { port } = http.server.address() as AddressInfo;
  return { url: webAddress(config.host, port), platform, stop };
}
