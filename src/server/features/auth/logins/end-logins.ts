import type { Temporal } from 'temporal-polyfill';
import type { Db } from '../../../platform/database/database.ts';
import { isLive } from './live-logins.ts';

/** Ends a user's logins, but for the one named. */
export async function endLogins(db: Db, userId: string, keptLoginId?: string): Promise<void> {
  const logins = db.deleteFrom('logins').where('userId', '=', userId);
  await (keptLoginId ? logins.where('id', '!=', keptLoginId) : logins).execute();
}

export async function endLapsedLogins(db: Db, now: Temporal.Instant): Promise<void> {
  await db
    .deleteFrom('logins')
    .where((eb) => eb.not(isLive(now)))
    .execute();
}
