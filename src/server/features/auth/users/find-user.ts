import type { Selectable } from 'kysely';
import type { Db } from '../../../platform/database/database.ts';
import type { Users } from '../../../platform/database/tables.ts';

export type User = Selectable<Users>;

export function findUser(db: Db, email: string): Promise<User | undefined> {
  return db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
}

export function readUser(db: Db, id: string): Promise<User> {
  return db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

/** Makes a login and a change to what lets that user in take turns. */
export function lockUser(db: Db, id: string): Promise<User> {
  const user = db.selectFrom('users').selectAll().where('id', '=', id);
  return user.forNoKeyUpdate().executeTakeFirstOrThrow();
}
