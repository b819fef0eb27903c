import { sql } from 'kysely';
import type { Temporal } from 'temporal-polyfill';
import type { ClinicContext } from '../../../platform/context.ts';
import type { DeliveryError } from '../../../platform/mail/delivery-error.ts';
import type { Claimed } from './claim-next.ts';
import { DAYS_OF_TRYING, nextTryTime } from './waits.ts';

export async function recordSent(
  { db, now }: ClinicContext,
  { id }: Claimed,
  remark: string | null,
): Promise<void> {
  // Even one that was withdrawn while it was leaving: the log tells what happened.
  await db
    .updateTable('mails')
    .set({ state: 'SENT', sentAt: now.toString(), nextTryAt: null, reason: remark })
    .where('id', '=', id)
    .execute();
  await db.deleteFrom('mailContents').where('mailId', '=', id).execute();
}

/** Resolves to the time of the next try, if there is to be one. */
export async function recordSetback(
  { db, now }: ClinicContext,
  mail: Claimed,
  { setback, message: reason }: DeliveryError,
): Promise<Temporal.Instant | undefined> {
  const queued = db.updateTable('mails').where('state', '=', 'QUEUED');
  const thisOne = queued.where('id', '=', mail.id);
  if (setback === 'refused') {
    await thisOne.set({ state: 'FAILED', nextTryAt: null, reason }).execute();
    return undefined;
  }

  const at = nextTryTime(now, mail.tries);
  await thisOne.set({ nextTryAt: at.toString(), reason }).execute();
  if (setback === 'unavailable') {
    // Those behind it wait too, rather than each running into its own timeout. They then go
    // first, so that a mail which itself breaks the connection holds up no other.
    await queued
      .where('nextTryAt', '<=', now.toString())
      .where('channel', '=', mail.channel)
      .where('groupId', mail.groupId ? 'is not' : 'is', null)
      .set({ nextTryAt: at.subtract({ milliseconds: 1 }).toString(), tries: mail.tries, reason })
      .execute();
  }
  await queued
    .where('nextTryAt', '<=', at.toString())
    .where('reason', '=', reason)
    .where('givesUpAt', '<', now.toString())
    .set({
      state: 'FAILED',
      nextTryAt: null,
      reason: sql`${`Given up after ${DAYS_OF_TRYING} days. `} || reason`,
    })
    .execute();
  return at;
}
