import { FORM_LIMITS } from '../../../shared/form-basics.ts';
import { badInput, notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { sendMail } from '../../platform/mail/send-mail.ts';
import { hashToken, randomToken } from '../../platform/secrets.ts';
import { readLetterhead } from '../clinic/index.ts';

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

  if (mailTo) {
    if (client.deceased) throw badInput('mailTo', 'This client has died, so nothing is mailed.');
    const name = client.preferredName ?? client.firstName;
    // The form's name could tell of a condition, so the mail leaves it out.
    await sendMail(ctx, {
      to: mailTo,
      replyTo: (await readLetterhead(ctx)).email ?? undefined,
      subject: `A form from ${clinic.name}`,
      text: `${clinic.name} has a form ${name ? `for ${name} ` : ''}to fill in:

${link}

The link lasts ${FORM_LIMITS.linkDays} days, or until the form is sent. Please do not pass it on.
`,
    });
  }
  return {
    link,
    columns: {
      tokenHash: hashToken(token),
      sentBy: ctx.actorId,
      sentAt: now.toString(),
      expiresAt: now.add({ hours: FORM_LIMITS.linkDays * 24 }).toString(),
      mailed: Boolean(mailTo),
    },
  };
}
