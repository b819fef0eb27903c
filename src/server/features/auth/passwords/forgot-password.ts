import { inTransaction } from '../../../platform/context.ts';
import type { Visit } from '../../../platform/http/route.ts';
import { findUser } from '../users/find-user.ts';
import { mailCode } from '../proofs/mailed-codes.ts';
import { countMailRequest } from '../proofs/throttles.ts';

export async function forgotPassword(visit: Visit, { email }: { email: string }): Promise<void> {
  await countMailRequest(visit, email);
  await inTransaction(visit, async (ctx) => {
    if (await findUser(ctx.db, email)) await mailCode(ctx, email, 'RESET_PASSWORD');
  });
}
