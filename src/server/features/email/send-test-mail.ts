import { MAIL_LIMITS, type sendTestMail as endpoint } from '../../../shared/contract/email.ts';
import type { Output } from '../../../shared/contract/endpoint.ts';
import type { Scope } from '../../platform/http/route.ts';
import { DeliveryError } from '../../platform/mail/delivery-error.ts';
import { countAttempt, type Throttle } from '../../platform/throttle.ts';
import { readLetterhead } from '../clinic/index.ts';
import { clinicMail } from './delivery/clinic-mail.ts';

const TESTS: Throttle = { name: 'test-mail', attempts: MAIL_LIMITS.testsPerHour, minutes: 60 };

const WORDS = {
  subject: 'A test mail from Kinehub',
  body: `This is how mail from your clinic looks to a client.

If it came into a spam folder, ask whoever runs Kinehub to set up SPF and DKIM for the sender’s domain.`,
};

/** Past the queue, so that the answer is the mail server's own. */
export async function sendTestMail(scope: Scope): Promise<Output<typeof endpoint>> {
  await countAttempt(scope, TESTS, scope.clinic.id);
  const { to, letterhead } = await scope.transaction(async (ctx) => {
    const user = ctx.db.selectFrom('users').select('email').where('id', '=', ctx.actor.userId);
    return {
      to: (await user.executeTakeFirstOrThrow()).email,
      letterhead: await readLetterhead(ctx),
    };
  });

  const outcome = await scope.mailer({ to, ...clinicMail(WORDS, letterhead) }).then(
    (answer) =>
      answer === null
        ? {
            accepted: false,
            answer:
              'No mail server is set (SMTP_URL), so the mail was only saved in the outbox folder.',
          }
        : { accepted: true, answer: `The mail server answered: ${answer}` },
    (error: unknown) => {
      if (!(error instanceof DeliveryError)) throw error;
      return { accepted: false, answer: error.message };
    },
  );

  await scope.transaction(async (ctx) => {
    const { accepted } = outcome;
    if (accepted)
      await ctx.db
        .updateTable('clinics')
        .set({ testMailSentAt: ctx.now.toString() })
        .where('id', '=', ctx.clinic.id)
        .execute();
    await ctx.audit('mail.tested', null, { accepted });
  });
  return { ...outcome, to };
}
