import { Secret } from 'otpauth';
import type { GlobalContext } from '../../../platform/context.ts';
import type { Secrets } from '../../../platform/secrets.ts';

const CODES = 10;
const RANDOM_BYTES = 10;

/** Replaces a user's recovery codes. Only their hashes are kept, so this is the one sight of them. */
export async function issueRecoveryCodes(
  { db, secrets }: GlobalContext,
  userId: string,
): Promise<{ recoveryCodes: string[] }> {
  const recoveryCodes = Array.from({ length: CODES }, () =>
    new Secret({ size: RANDOM_BYTES }).base32.replace(/.{4}(?!$)/g, '$&-'),
  );
  await db.deleteFrom('recoveryCodes').where('userId', '=', userId).execute();
  await db
    .insertInto('recoveryCodes')
    .values(
      recoveryCodes.map((code) => ({ userId, codeHash: hashRecoveryCode(secrets, userId, code) })),
    )
    .execute();
  return { recoveryCodes };
}

/** However it was copied from paper. The codes have no 0, 1 or 8, so those can only be letters. */
export function hashRecoveryCode(secrets: Secrets, userId: string, typed: string): string {
  const bare = typed.toUpperCase().replace(/[\s-]/g, '');
  const code = bare.replaceAll('0', 'O').replaceAll('1', 'I').replaceAll('8', 'B');
  return secrets.fingerprint(`recovery ${userId} ${code}`);
}
