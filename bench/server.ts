import { BUILT, startServerProcess } from '../test/support/server-process.ts';
import { freePort } from '../test/support/free-port.ts';

/** Where a seeded clinic is. Without `DATABASE_URL`, its database is the embedded one. */
export interface Settings {
  DATA_DIR: string;
  DATABASE_URL?: string;
}

export interface Server {
  url: string;
  dataDir: string;
  child: { pid: number };
  stop: () => Promise<unknown>;
}

/** The built server as a process of its own. All load comes from one address, so rate limits are off. */
export async function startServer(settings: Settings): Promise<Server> {
  return startServerProcess(BUILT, {
    DATABASE_URL: '',
    ...settings,
    PORT: await freePort(),
    RATE_LIMITS: 'off',
  });
}
