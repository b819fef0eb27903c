import { freePort } from '../test/support/free-port.ts';
import { BUILT, startServerProcess } from '../test/support/server-process.ts';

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

/** Runs the built server, or another program, as a process of its own for as long as the work lasts. */
export async function withServer<Result>(
  settings: Settings,
  work: (server: Server) => Promise<Result>,
  program: string[] = BUILT,
): Promise<Result> {
  const server: Server = await startServerProcess(program, {
    DATABASE_URL: '',
    ...settings,
    PORT: await freePort(),
    // All load comes from one address.
    RATE_LIMITS: 'off',
    BACKUP_NIGHTLY: 'off',
    BACKUP_BEFORE_MIGRATION: 'off',
  });
  // A server that outlived a failed run would keep the embedded database locked.
  const stop = (): void => void server.stop();
  process.once('exit', stop);
  return work(server).finally(() => {
    process.off('exit', stop);
    return server.stop();
  });
}
