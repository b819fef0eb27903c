import type { Selectable } from 'kysely';
import type { Db } from '../../platform/database/database.ts';
import type { Users } from '../../platform/database/tables.ts';

export type User = Selectable<Users>;

export function findUser(db: Db, email: string): Promise<User | undefined> {
  return db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
}
