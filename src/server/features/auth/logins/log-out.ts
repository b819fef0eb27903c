import type { Visit } from '../../../platform/http/route.ts';
import { hashToken } from '../../../platform/secrets.ts';

export async function logOut(
  { database: { db } }: Visit,
  input: { refreshToken: string },
): Promise<void> {
  const login = db
    .selectFrom('refreshTokens')
    .select('loginId')
    .where('tokenHash', '=', hashToken(input.refreshToken));
  await db.deleteFrom('logins').where('id', 'in', login).execute();
}
