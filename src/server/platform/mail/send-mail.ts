import { randomUUID } from 'node:crypto';
import type { GlobalContext } from '../context.ts';
import type { Job } from '../job.ts';
import { DeliveryError } from './delivery-error.ts';
import type { Mail } from './mailer.ts';

export const deliverMail: Job<{ sealed: string }> = {
  name: 'deliver-mail',
  async run({ mailer, secrets, log }, { sealed }) {
    try {
      await mailer(await secrets.unseal<Mail>(sealed));
    } catch (error) {
      if (!(error instanceof DeliveryError) || error.setback !== 'refused') throw error;
      log.warn({ err: error }, 'A mail was refused, and is not tried again');
    }
  },
};

/** Queues a mail with the transaction. It waits encrypted, since it may hold a code or a link. */
export async function sendMail(ctx: GlobalContext, mail: Mail): Promise<void> {
  await ctx.enqueue(deliverMail, { sealed: await ctx.secrets.seal({ id: randomUUID(), ...mail }) });
}
