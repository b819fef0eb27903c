import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../platform/database/database.ts';
import type { Installation } from './installation.ts';

const BATCH_ROWS = 1000;

/** No limit of a hosted database cuts the work short, and no policy hides a row without a word. */
export const FOR_BULK_WORK = sql`set local statement_timeout = 0; set local row_security = off;
  set local idle_in_transaction_session_timeout = 0; set local extra_float_digits = 3`;

/**
 * Reads the database as it stood at one moment. The embedded one does nothing else meanwhile, so
 * `read` should write to the spool and no further.
 */
export function inSnapshot<Result>(
  { asOwner }: Installation,
  read: (db: Db) => Promise<Result>,
): Promise<Result> {
  return asOwner((owner) =>
    owner
      .withoutPlugins()
      .transaction()
      .setIsolationLevel('repeatable read')
      .setAccessMode('read only')
      .execute(async (db) => {
        await FOR_BULK_WORK.execute(db);
        return read(db);
      }),
  );
}

/** One query at a time, inside a snapshot. */
export async function* inBatches<Row>(db: Db, query: RawBuilder<Row>): AsyncGenerator<Row[]> {
  await sql`declare batches no scroll cursor for ${query}`.execute(db);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(BATCH_ROWS)} from batches`.execute(db);
    if (rows.length > 0) yield rows;
    if (rows.length < BATCH_ROWS) break;
  }
  await sql`close batches`.execute(db);
}
