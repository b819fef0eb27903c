import type { Input } from '../../../../shared/contract/endpoint.ts';
import {
  PORTAL_LIFETIMES,
  type inviteToPortal as endpoint,
  type PortalAccess,
} from '../../../../shared/contract/portal.ts';
import { badInput, conflict, notFound } from '../../../../shared/errors.ts';
import type { Scope } from '../../../platform/http/route.ts';
import { countAttempt, type Throttle } from '../../../platform/throttle.ts';
import { sendSignInMail } from '../../email/index.ts';
import { signInLink } from '../sign-in/tokens.ts';
import { linkClient } from './link-client.ts';
import { listPortalAccess } from './list-access.ts';

const INVITATIONS: Throttle = { name: 'portal invitation', attempts: 1000, minutes: 60 };

export async function inviteToPortal(
  scope: Scope,
  { id, email }: Input<typeof endpoint>,
): Promise<PortalAccess> {
  await countAttempt(scope, INVITATIONS, scope.clinic.id);
  return scope.transaction(async (ctx) => {
    const client = await ctx.db
      .selectFrom('clients')
      .select(['email', 'deceased', 'erasedAt'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => notFound('client'));
    if (client.deceased || client.erasedAt) {
      throw conflict('NOT_INVITABLE', `This client ${client.deceased ? 'has died' : 'is erased'}.`);
    }
    const to = email ?? client.email;
    if (!to) throw badInput('email', 'This client has no e-mail address. Enter one.');

    const { invitationDays } = PORTAL_LIFETIMES;
    const link = await signInLink(ctx, await linkClient(ctx, id, to), invitationDays * 24 * 60);
    // The address may have been mistyped, so the mail names no client.
    await sendSignInMail(ctx, {
      to,
      subject: `${ctx.clinic.name} invites you to its portal`,
      body: `${ctx.clinic.name} keeps your exercises and appointments in its portal. There is no app to install and no password.

The link below works once, for ${invitationDays} days. After that, sign in with this e-mail address at
${ctx.config.publicUrl}/portal?clinic=${ctx.clinic.id}`,
      buttons: [{ label: 'Open the portal', link }],
    });
    return listPortalAccess(ctx, { id });
  });
}
