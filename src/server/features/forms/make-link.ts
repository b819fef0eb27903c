import { FORM_LIMITS } from '../../../shared/form-basics.ts';
import { badInput, notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { hashToken, randomToken } from '../../platform/secrets.ts';
import { sendToClient } from '../email/index.ts';

interface Link {
  link: string;
  /** All that is stored of it. */
  columns: {
    tokenHash: string;
    sentBy: string | null;
    sentAt: string;
    expiresAt: string;
    mailed: boolean;
  };
}

export async function makeLink(
  ctx: ClinicContext,
  clientId: string,
  mailTo?: string | null,
): Promise<Link> {
  const { clinic, config, now } = ctx;
  const client = await ctx.db
    .selectFrom('clients')
    .select(['firstName', 'preferredName', 'deceased'])
    .where('id', '=', clientId)
    .executeTakeFirstOrThrow(() => notFound('client'));
  // The token carries its clinic, and follows #, which browsers send to no server or proxy.
  const token = `${clinic.id}.${randomToken()}`;
  const link = `${config.publicUrl}/portal/form#${token}`;
  const expiry = now.add({ hours: FORM_LIMITS.linkDays * 24 });

  if (mailTo) {
    if (client.deceased) throw badInput('mailTo', 'This client has died, so nothing is mailed.');
    const name = client.preferredName ?? client.firstName;
    // The form's name could tell of a condition, so the mail leaves it out.
    await sendToClient(ctx, {
      clientId,
      kind: 'FORM',
      to: mailTo,
      subject: `A form from ${clinic.name}`,
      body: `${clinic.name} has a form ${name ? `for ${name} ` : ''}to fill in.

The link lasts ${FORM_LIMITS.linkDays} days, or until the form is sent. Please do not pass it on.`,
      buttons: [{ label: 'Fill in the form', link }],
      uselessAfter: expiry,
    });
  }
  return {
    link,
    columns: {
      tokenHash: hashToken(token),
      sentBy: ctx.actorId,
      sentAt: now.toString(),
      expiresAt: expiry.toString(),
      mailed: Boolean(mailTo),
    },
  };
}
