import { randomUUID } from 'node:crypto';
import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { chooseRecipients } from './choose-recipients.ts';
import type { ClientMail, Reach, Sending } from './client-mail.ts';
import { queueMails } from './queue-mails.ts';
import { readReachable } from './read-reachable.ts';

type Wish = Pick<ClientMail, 'clientId' | 'kind' | 'to' | 'sms'>;

/** Whom each mail would reach. Nothing is sent. */
export async function whoIsReached(ctx: ClinicContext, mails: Wish[]): Promise<Reach[]> {
  if (mails.length === 0) return [];
  const clients = await readReachable(
    ctx,
    mails.flatMap(({ clientId }) => clientId ?? []),
  );
  const means = { canText: Boolean(ctx.config.sms), country: ctx.clinic.country };
  return mails.map((mail) => {
    if (!mail.clientId && mail.to) {
      return { reached: [{ channel: 'EMAIL', address: mail.to, ownerId: null }], reason: null };
    }
    const client = clients.get(mail.clientId ?? '');
    if (!client) throw notFound('client');
    return chooseRecipients(client, mail, means);
  });
}

/** Logs and queues the mails with the transaction, without a query for each. */
export async function sendToClients(ctx: ClinicContext, mails: ClientMail[]): Promise<Sending[]> {
  const sendings = (await whoIsReached(ctx, mails)).map((reach) => ({
    ...reach,
    mailIds: reach.reached.map(() => randomUUID()),
  }));
  const addressed = sendings.flatMap(({ reached, mailIds }, index) =>
    reached.map((recipient, nth) => ({ id: mailIds[nth]!, mail: mails[index]!, recipient })),
  );
  await queueMails(ctx, addressed);
  return sendings;
}

export async function sendToClient(ctx: ClinicContext, mail: ClientMail): Promise<Sending> {
  const [sending] = await sendToClients(ctx, [mail]);
  return sending!;
}
