import { randomUUID } from 'node:crypto';
import type { Temporal } from 'temporal-polyfill';
import type { Db } from '../../../platform/database/database.ts';
import { hasTable } from '../../../platform/database/migrate.ts';
import type { BackupKind } from '../../../platform/database/tables.ts';

export interface Attempt {
  id: string;
  kind: BackupKind;
  startedAt: string;
  leftMachine: boolean;
}

export function newAttempt(kind: BackupKind, now: Temporal.Instant, leftMachine: boolean): Attempt {
  return { id: randomUUID(), kind, startedAt: now.toString(), leftMachine };
}

/** Without `end`, the attempt is under way. A database from before there were backups keeps none. */
export async function noteAttempt(
  db: Db,
  attempt: Attempt,
  end?: { endedAt: string; failed: boolean },
): Promise<void> {
  if (!(await hasTable(db, 'backups'))) return;
  await db
    .insertInto('backups')
    .values({ ...attempt, ...end })
    .onConflict((same) => (end ? same.column('id').doUpdateSet(end) : same.doNothing()))
    .execute();
}

/** A backup holds its own row as it stood at the start, and those of any others under way. */
export async function settleRestoredHistory(db: Db, restoredId: string): Promise<void> {
  await db
    .updateTable('backups')
    .set((eb) => ({ endedAt: eb.ref('startedAt') }))
    .where('id', '=', restoredId)
    .execute();
  await db.deleteFrom('backups').where('endedAt', 'is', null).execute();
}
