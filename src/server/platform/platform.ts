import type { Clock } from '../../shared/time.ts';
import type { Config } from './config.ts';
import type { Database } from './database/database.ts';
import type { Hooks } from './hooks.ts';
import type { JobQueue } from './job-queue.ts';
import type { Log } from './log.ts';
import type { Mailer } from './mail/mailer.ts';
import type { Secrets } from './secrets.ts';
import type { Storage } from './storage.ts';

/** The running server's services. */
export interface Platform {
  config: Config;
  clock: Clock;
  log: Log;
  database: Database;
  secrets: Secrets;
  storage: Storage;
  mailer: Mailer;
  /** The services that failed when they were last used. */
  failing: ReadonlySet<'files' | 'mail'>;
  jobQueue: JobQueue;
  /** Only carried here: they are called from a transaction, through `ctx.hooks`. */
  hooks: Hooks<never>;
}
