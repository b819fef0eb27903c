import type { ClinicContext } from '../../../platform/context.ts';
import { sendMail } from '../../../platform/mail/send-mail.ts';
import { readLetterhead } from '../../clinic/index.ts';
import { clinicMail } from '../delivery/clinic-mail.ts';
import type { MailContent } from './client-mail.ts';

/** A code or a way in. It looks like the clinic's other mail, but is not logged and needs no consent. */
export async function sendSignInMail(
  ctx: ClinicContext,
  { to, ...words }: Pick<MailContent, 'subject' | 'body' | 'buttons'> & { to: string },
): Promise<void> {
  await sendMail(ctx, { to, ...clinicMail(words, await readLetterhead(ctx)) });
}
