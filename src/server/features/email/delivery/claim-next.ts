import { sql } from 'kysely';
import type { MailKind } from '../../../../shared/mail-kinds.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { Letterhead } from '../../../platform/pdf/render-pdf.ts';
import { readLetterhead } from '../../clinic/index.ts';
import type { Recipient } from '../sending/client-mail.ts';
import { unsubscribeLinks, type UnsubscribeLinks } from '../unsubscribe/links.ts';

/** Group mail has a queue of its own, so that no reminder waits behind a newsletter. */
export type Lane = 'single' | 'group';

export interface Claimed {
  id: string;
  clinicId: string;
  clientId: string | null;
  groupId: string | null;
  kind: MailKind;
  channel: Recipient['channel'];
  recipient: string;
  tries: number;
  uselessAfter: string | null;
  sealed: string;
  letterhead: Letterhead;
  /** Of group mail. */
  unsubscribe: UnsubscribeLinks | undefined;
}

const CLAIM_MINUTES = 3;

/** "You are booked" must never arrive after the mail that moved or cancelled the booking. */
const IS_IN_TURN = sql<boolean>`(kind not in ('CONFIRMATION', 'CHANGE', 'CANCELLATION') or not exists (
  select from mails earlier
  where earlier.client_id = mails.client_id and earlier.recipient = mails.recipient
    and earlier.kind in ('CONFIRMATION', 'CHANGE', 'CANCELLATION')
    and earlier.state = 'QUEUED' and earlier.position < mails.position))`;

/** Takes the mail that has waited longest. If the server dies with it, it falls due again. */
export async function claimNext(ctx: ClinicContext, lane: Lane): Promise<Claimed | undefined> {
  const { db, now } = ctx;
  const next = await db
    .selectFrom('mails')
    .select('id')
    .where('nextTryAt', '<=', now.toString())
    .where('groupId', lane === 'group' ? 'is not' : 'is', null)
    .where(IS_IN_TURN)
    .orderBy('nextTryAt')
    .orderBy('position')
    .limit(1)
    .forUpdate()
    .skipLocked()
    .executeTakeFirst();
  if (!next) return undefined;
  const mail = await db
    .updateTable('mails')
    .set({
      tries: sql`tries + 1`,
      reason: null,
      nextTryAt: now.add({ minutes: CLAIM_MINUTES }).toString(),
    })
    .where('id', '=', next.id)
    .returning(['id', 'clinicId', 'clientId', 'groupId', 'kind', 'channel', 'recipient'])
    .returning(['tries', 'uselessAfter'])
    .returning(
      sql<string>`(select sealed from mail_contents where mail_id = mails.id)`.as('sealed'),
    )
    .executeTakeFirstOrThrow();
  return {
    ...mail,
    letterhead: await readLetterhead(ctx),
    unsubscribe: mail.groupId ? unsubscribeLinks(ctx, mail.id) : undefined,
  };
}
