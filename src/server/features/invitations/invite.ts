import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/invitations.ts';
import { badInput } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { ROLE_NAMES } from '../../../shared/names.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { sendMail } from '../../platform/mail/send-mail.ts';
import { hashToken, randomToken } from '../../platform/secrets.ts';
import { findMembership } from './find-membership.ts';

type Invitee = Input<typeof contract.invite>;

/** Inviting an address again replaces its link. `ctx.actorId` is the manager who invites. */
export async function invite(
  ctx: ClinicContext,
  { email, role }: Invitee,
): Promise<contract.Invitation> {
  if (!ctx.actorId) throw new Error('An invitation comes from a manager');
  await assertNotOnTeam(ctx, { email, role });

  // The link carries its clinic, so finding it needs no way round row-level security.
  const token = `${ctx.clinic.id}.${randomToken()}`;
  const fresh = {
    tokenHash: hashToken(token),
    invitedBy: ctx.actorId,
    expiresAt: ctx.now.add({ hours: LIMITS.invitationDays * 24 }).toString(),
  };
  const invitation = await ctx.db
    .insertInto('invitations')
    .values({ email, role, ...fresh })
    .onConflict((existing) => existing.constraint('one_invitation_per_role').doUpdateSet(fresh))
    .returning(['id', 'email', 'role', 'expiresAt'])
    .executeTakeFirstOrThrow();
  await ctx.audit('invitation.sent', invitation.id, { role });

  // Browsers send nothing after # to a server, so the token reaches no proxy's log.
  await sendMail(ctx, {
    to: email,
    subject: `You are invited to join ${ctx.clinic.name}`,
    text: `${ctx.clinic.name} invites you to join its team on Kinehub, as ${ROLE_NAMES[role]}.

${ctx.config.publicUrl}/portal/invitation#${token}

The link works once, for ${LIMITS.invitationDays} days. Give it to nobody.
If you do not want to join, ignore this mail.
`,
  });
  return { ...invitation, expired: false };
}

async function assertNotOnTeam(ctx: ClinicContext, invitee: Invitee): Promise<void> {
  const member = await findMembership(ctx, invitee);
  if (!member) return;
  const reason = !member.active
    ? 'They were deactivated in this role. Reactivate them instead.'
    : member.approvalStatus === 'APPROVED'
      ? 'They are already on the team in this role.'
      : 'They have signed up with the join code. Approve them instead.';
  throw badInput('email', reason, 'ALREADY_ON_TEAM');
}
