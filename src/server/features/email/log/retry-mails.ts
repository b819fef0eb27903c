import { sql } from 'kysely';
import { conflict, notFound } from '../../../../shared/errors.ts';
import type { Context } from '../../../platform/context.ts';
import { wakeDelivery } from '../delivery/deliver-due.ts';
import { giveUpTime } from '../delivery/waits.ts';
import { mobileOf } from '../sending/choose-recipients.ts';
import { readReachable } from '../sending/read-reachable.ts';
import { selectMails } from './select-mails.ts';

export async function retryMails(
  ctx: Context,
  { ids }: { ids: string[] },
): Promise<{ count: number }> {
  const found = await selectMails(ctx)
    .select('recipientClientId')
    .where('id', 'in', ids)
    .orderBy('id')
    .forUpdate()
    .execute();
  if (found.length < new Set(ids).size) throw notFound('mail');
  const mails = found.filter(({ canRetry }) => canRetry);
  if (mails.length === 0) {
    throw conflict('NOTHING_TO_RETRY', 'This is sent, on its way, or no longer of use.');
  }

  // The usual cure for a refusal is a corrected address.
  const owners = await readReachable(
    ctx,
    mails.flatMap(({ recipientClientId }) => recipientClientId ?? []),
  );
  const addresses = mails.map(({ recipientClientId, channel, recipient }) => {
    const owner = owners.get(recipientClientId ?? '');
    if (!owner) return recipient;
    return (channel === 'SMS' ? mobileOf(owner, ctx.clinic.country) : owner.email) ?? recipient;
  });
  const mailIds = mails.map(({ id }) => id);
  await sql`
    update mails set recipient = again.address, state = 'QUEUED', reason = null, tries = 0,
      next_try_at = ${ctx.now.toString()}, gives_up_at = ${giveUpTime(ctx.now)}
    from unnest(${mailIds}::uuid[], ${addresses}::text[]) as again (id, address)
    where mails.id = again.id
  `.execute(ctx.db);
  await wakeDelivery(ctx, 'single');
  await wakeDelivery(ctx, 'group');
  await ctx.audit('mail.retried', mails.length === 1 ? mails[0]!.clientId : null, { mailIds });
  return { count: mails.length };
}
