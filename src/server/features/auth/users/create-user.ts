import { conflict } from '../../../../shared/errors.ts';
import type { GlobalContext } from '../../../platform/context.ts';
import { forgetMailedProofs } from './forget-mailed-proofs.ts';

export interface NewUser {
  /** Proved to be theirs. */
  email: string;
  passwordHash: string;
  firstName: string;
  lastName: string;
}

/** Resolves to the user's id. Whatever others had signed up under the address is dropped. */
export async function createUser({ db }: GlobalContext, user: NewUser): Promise<string> {
  const { id } = await db
    .insertInto('users')
    .values(user)
    .onConflict((existing) => existing.column('email').doNothing())
    .returning('id')
    .executeTakeFirstOrThrow(() =>
      conflict('EMAIL_TAKEN', 'This address has an account by now. Log in.'),
    );
  await forgetMailedProofs(db, user.email);
  return id;
}
