import type { Context } from '../../../platform/context.ts';

/** Puts off the idle time-out. */
export async function reportActivity({ db, now, actor }: Context): Promise<void> {
  // A request that holds the row is noting the same thing, so there is no need to wait for it.
  const login = db
    .selectFrom('logins')
    .select('id')
    .where('id', '=', actor.loginId)
    .forNoKeyUpdate()
    .skipLocked();
  await db
    .updateTable('logins')
    .set({ lastActiveAt: now.toString() })
    .where('id', 'in', login)
    .execute();
}
