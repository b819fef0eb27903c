import type { Selectable } from 'kysely';
import type { Db } from '../../../platform/database/database.ts';
import type { Signups } from '../../../platform/database/tables.ts';
import { isPassword } from '../passwords/hashing.ts';

export type Signup = Selectable<Signups>;

/** Each costs a password check, so older ones are not looked at. */
const MOST_PER_ADDRESS = 5;

/** Anyone can sign up any address, so one may have several unverified sign-ups. Newest first. */
export function signupsFor(db: Db, email: string): Promise<Signup[]> {
  return db
    .selectFrom('signups')
    .selectAll()
    .where('email', '=', email)
    .orderBy('id', 'desc')
    .limit(MOST_PER_ADDRESS)
    .execute();
}

export async function signupWithPassword(
  signups: Signup[],
  password: string,
): Promise<Signup | undefined> {
  for (const signup of signups) {
    if (await isPassword(password, signup.passwordHash)) return signup;
  }
  return undefined;
}
