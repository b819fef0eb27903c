import type { GlobalContext } from '../../platform/context.ts';

export interface NewUser {
  /** Proved to be theirs. */
  email: string;
  passwordHash: string;
  firstName: string;
  lastName: string;
  mustResetPassword?: boolean;
}

/** Resolves to the user's id. Whatever others had signed up under the address is dropped. */
export async function createUser({ db }: GlobalContext, user: NewUser): Promise<string> {
  const { id } = await db
    .insertInto('users')
    .values(user)
    .returning('id')
    .executeTakeFirstOrThrow();
  await db.deleteFrom('signups').where('email', '=', user.email).execute();
  return id;
}
