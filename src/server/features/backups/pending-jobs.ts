// The job queue makes its own tables, so only the work that is still to be done is carried over.
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../platform/database/database.ts';

const COLUMNS = sql.raw(`id, name, priority, data, retry_limit, retry_count, retry_delay,
  retry_backoff, start_after, expire_in, created_on, keep_until, policy`);

/** A job that is running counts too: it may be cut short. */
export async function pendingJobs(db: Db): Promise<RawBuilder<{ line: string }>> {
  const queue = await sql`select where to_regclass('pgboss.job') is not null`.execute(db);
  if (queue.rows.length === 0) return sql`select '' as line where false`;
  return sql`
    select to_jsonb(job)::text as line from (
      select ${COLUMNS} from pgboss.job
      where state in ('created', 'retry', 'active') and not starts_with(name, '__pgboss__')
    ) as job`;
}

/** A job of a kind that this release no longer has is left out. */
export async function replaceJobs(db: Db, batches: AsyncIterable<string[]>): Promise<void> {
  await sql`delete from pgboss.job; delete from pgboss.archive`.execute(db);
  for await (const lines of batches) {
    await sql`
      insert into pgboss.job (${COLUMNS})
      select ${COLUMNS} from jsonb_populate_recordset(null::pgboss.job, ${`[${lines.join()}]`})
      where name in (select name from pgboss.queue)`.execute(db);
  }
}
