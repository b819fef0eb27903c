import { conflict } from '../../../../shared/errors.ts';
import type { Db } from '../../../platform/database/database.ts';
import type { User } from '../users/find-user.ts';

export function assertHasTwoFactor(user: User): void {
  if (!user.totpSecret) throw conflict('NO_TWO_FACTOR', 'Two-factor is not on for this account.');
}

export async function removeTwoFactor(db: Db, userId: string): Promise<void> {
  await db
    .updateTable('users')
    .set({ totpSecret: null, pendingTotpSecret: null, lastTotpStep: 0 })
    .where('id', '=', userId)
    .execute();
  await db.deleteFrom('recoveryCodes').where('userId', '=', userId).execute();
}
