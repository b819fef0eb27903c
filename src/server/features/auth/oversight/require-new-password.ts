import type { Context } from '../../../platform/context.ts';
import { retirePassword } from '../passwords/set-password.ts';
import { mailNotice } from '../users/mail-notice.ts';
import { lockColleague } from './lock-colleague.ts';

/** Signs a colleague out of this clinic. Work under way in another clinic is not ours to end. */
export async function requireNewPassword(ctx: Context, { id }: { id: string }): Promise<void> {
  const { db } = ctx;
  const user = await lockColleague(ctx, id);
  const here = db.selectFrom('memberships').select('id').where('userId', '=', user.id);
  await db.deleteFrom('refreshTokens').where('membershipId', 'in', here).execute();
  await db.deleteFrom('apiTokens').where('membershipId', 'in', here).execute();
  await ctx.audit('member.password-required', id);
  if (user.retiredPasswordHash) return;

  await retirePassword(db, user);
  await mailNotice(ctx, user.email, {
    subject: 'You need a new Kinehub password',
    text: `The manager of ${ctx.clinic.name} asks you to set a new password. Log in as usual, and Kinehub will mail you a code for that.`,
  });
}
