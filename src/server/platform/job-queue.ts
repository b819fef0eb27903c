import { CompiledQuery } from 'kysely';
import PgBoss from 'pg-boss';
import type { Database, Db } from './database/database.ts';
import type { Log } from './log.ts';

const WAKE_CHANNEL = 'kinehub_jobs';

export interface QueueSettings {
  name: string;
  /** How long one try may run before it counts as lost and is tried again. */
  timeoutSeconds?: number;
  /** A cron expression in UTC, for a job that sets itself off. */
  schedule?: string;
}

export interface JobQueue {
  /** Adds a job inside the caller's transaction. */
  send: (db: Db, queue: QueueSettings, data: object, startAfter?: string) => Promise<void>;
  work: <Data>(queue: QueueSettings, run: (data: Data) => Promise<void>) => Promise<void>;
  /** Counts the jobs marked as running as lost, for a process that has the database to itself. */
  retryCutShort: () => Promise<void>;
  stop: () => Promise<void>;
}

function through(db: Db): PgBoss.Db {
  return {
    async executeSql(text, values = []) {
      const { rows } = await db.executeQuery(CompiledQuery.raw(text, values as unknown[]));
      return { rows };
    },
  };
}

/** The queue's tables are made by the database's owner and used by the restricted role. */
export async function installJobQueue(database: Database, queues: QueueSettings[]): Promise<void> {
  await database.asOwner(async (db) => {
    const boss = new PgBoss({
      db: through(db.withoutPlugins()),
      supervise: false,
      schedule: false,
    });
    await boss.start();
    // The second is the queue through which pg-boss runs schedules.
    for (const { name } of [...queues, { name: '__pgboss__send-it' }]) await boss.createQueue(name);
    await boss.stop({ graceful: false });
    await db.executeQuery(
      CompiledQuery.raw(`grant usage on schema pgboss to kinehub_app;
        grant select, insert, update, delete on all tables in schema pgboss to kinehub_app;
        grant execute on all functions in schema pgboss to kinehub_app`),
    );
  });
}

/**
 * pg-boss does not await the queries that mark a job done or failed, so one that was rejected would
 * end the process. These never are: a job whose mark is lost times out, and is tried again.
 */
function unfailing({ pool }: Database, log: Log): PgBoss.Db & { idle: () => Promise<unknown> } {
  const underWay = new Set<Promise<unknown>>();
  let isFailing = false;
  return {
    idle: () => Promise.allSettled(underWay),
    async executeSql(text, values) {
      const query = pool.query(text, values);
      underWay.add(query);
      try {
        const result = await query;
        isFailing = false;
        return result;
      } catch (err) {
        if (!isFailing) log.error({ err }, 'The job queue cannot reach the database');
        isFailing = true;
        return {} as never;
      } finally {
        underWay.delete(query);
      }
    },
  };
}

export async function startJobQueue(database: Database, log: Log): Promise<JobQueue> {
  const queueDb = unfailing(database, log);
  const boss = new PgBoss({
    db: queueDb,
    migrate: false,
    maintenanceIntervalSeconds: 30,
    pollingIntervalSeconds: 5,
  });
  boss.on('error', (err) => log.error({ err }, 'The job queue failed'));
  await boss.start();

  const workers = new Map<string, string>();
  const wake = (name: string): void => {
    const worker = workers.get(name);
    if (worker) boss.notifyWorker(worker);
  };
  await database.listen(WAKE_CHANNEL, wake);

  return {
    async send(db, { name, timeoutSeconds = 120 }, data, startAfter) {
      await boss.send(name, data, {
        db: through(db.withoutPlugins()),
        expireInSeconds: timeoutSeconds,
        // The waits double from 5 seconds, so the tries span about two days.
        retryLimit: 15,
        retryDelay: 5,
        retryBackoff: true,
        ...(startAfter && { startAfter: new Date(startAfter) }),
      });
      await db.executeQuery(CompiledQuery.raw('select pg_notify($1, $2)', [WAKE_CHANNEL, name]));
    },

    async work<Data>({ name, schedule }: QueueSettings, run: (data: Data) => Promise<void>) {
      if (schedule) await boss.schedule(name, schedule);
      const worker = await boss.work<Data>(name, { batchSize: 1 }, async (jobs) => {
        // Go straight on to the next job, without the wait between polls.
        wake(name);
        for (const job of jobs) {
          try {
            await run(job.data);
          } catch (err) {
            log.error({ err, job: name }, 'A job failed');
            throw err;
          }
          // A job may hold a code or a link, so none is kept once done.
          await boss.deleteJob(name, job.id);
        }
      });
      workers.set(name, worker);
    },

    async retryCutShort() {
      await database.pool.query(`update pgboss.job set started_on = started_on - expire_in
        where state = 'active' and not starts_with(name, '__pgboss__')`);
      await boss.expire();
    },

    async stop() {
      const stopping = [...workers.values()].map((id) => boss.offWork({ id }));
      workers.clear();
      await Promise.all(stopping);
      // pg-boss waits for the jobs that are running, but not for one that it is still fetching.
      await queueDb.idle();
      await boss.stop({ timeout: 10_000 });
      await queueDb.idle();
    },
  };
}
