import { conflict } from '../../../../shared/errors.ts';
import type { Context } from '../../../platform/context.ts';
import { endLogins } from '../logins/end-logins.ts';
import { assertHasTwoFactor, removeTwoFactor } from '../two-factor/remove-two-factor.ts';
import { mailNotice } from '../users/mail-notice.ts';
import { openMembershipsOf } from '../users/memberships-of.ts';
import { lockColleague } from './lock-colleague.ts';

/** For a colleague who has lost both their phone and their recovery codes. */
export async function resetTwoFactor(ctx: Context, { id }: { id: string }): Promise<void> {
  const user = await lockColleague(ctx, id);
  assertHasTwoFactor(user);
  const memberships = await openMembershipsOf(ctx.db, user.id);
  if (memberships.some(({ clinicId }) => clinicId !== ctx.clinic.id)) {
    throw conflict(
      'GUARDS_OTHER_CLINIC',
      'Their two-factor also guards another clinic, so only whoever runs this server can reset it, with “kinehub users reset”.',
    );
  }

  await removeTwoFactor(ctx.db, user.id);
  // The lost phone may be signed in.
  await endLogins(ctx.db, user.id);
  await ctx.audit('member.two-factor-reset', id);
  await mailNotice(ctx, user.email, {
    subject: 'Your Kinehub two-factor was reset',
    text: `The manager of ${ctx.clinic.name} reset your two-factor and signed out your devices. Log in with your password, and set it up again.`,
  });
}
