import type { Db } from '../../../platform/database/database.ts';

/** Drops the codes and unverified sign-ups of an address, which were made under older credentials. */
export async function forgetMailedProofs(db: Db, email: string): Promise<void> {
  await db.deleteFrom('signups').where('email', '=', email).execute();
  await db.deleteFrom('mailedCodes').where('email', '=', email).execute();
}
