import type { GlobalContext } from '../context.ts';
import type { Job } from '../job.ts';
import type { Mail } from './mailer.ts';

export const deliverMail: Job<{ sealed: string }> = {
  name: 'deliver-mail',
  async run({ mailer, secrets }, { sealed }) {
    await mailer(await secrets.unseal<Mail>(sealed));
  },
};

/** Queues a mail with the transaction. It waits encrypted, since it may hold a code or a link. */
export async function sendMail(ctx: GlobalContext, mail: Mail): Promise<void> {
  await ctx.enqueue(deliverMail, { sealed: await ctx.secrets.seal(mail) });
}
