import type { GlobalContext } from '../../../platform/context.ts';
import { sendMail } from '../../../platform/mail/send-mail.ts';

/** Tells a user of a change to what lets them in, so that one they did not make is noticed. */
export function mailNotice(
  ctx: GlobalContext,
  email: string,
  { subject, text }: { subject: string; text: string },
): Promise<void> {
  return sendMail(ctx, {
    to: email,
    subject,
    text: `${text}

If this is news to you, tell your clinic’s manager at once.

${ctx.config.publicUrl}/login
`,
  });
}
