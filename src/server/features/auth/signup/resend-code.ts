import { inTransaction } from '../../../platform/context.ts';
import type { Visit } from '../../../platform/http/route.ts';
import { mailCode } from '../proofs/mailed-codes.ts';
import { signupsFor } from './signups.ts';
import { countMailRequest } from '../proofs/throttles.ts';

export async function resendCode(visit: Visit, { email }: { email: string }): Promise<void> {
  await countMailRequest(visit, email);
  await inTransaction(visit, async (ctx) => {
    const signups = await signupsFor(ctx.db, email);
    if (signups.length > 0) await mailCode(ctx, email, 'VERIFY_EMAIL');
  });
}
