import { Temporal } from 'temporal-polyfill';
import type { Correspondent } from '../../../../shared/contract/messages.ts';
import { inClinic, type ClinicContext } from '../../../platform/context.ts';
import type { Job } from '../../../platform/job.ts';
import { sendToClient } from '../../email/index.ts';
import { lockConversation } from './add-message.ts';
import { readCorrespondents } from './correspondents.ts';

/** Someone who has yet to follow the last mail gets no other for this long. */
const WHILE_UNREAD = { hours: 12 };
/** Someone who has followed it is probably still reading, so the next waits this long. */
const AFTER_READING = { minutes: 15 };

/** Mails one login that something waits in the portal, unless it has just been told. */
export async function tellOfReplies(
  ctx: ClinicContext,
  clientId: string,
  { loginId, email }: Correspondent,
): Promise<void> {
  const replies = ctx.db
    .selectFrom('messages')
    .leftJoin('messageDeliveries as delivery', (join) =>
      join.onRef('messageId', '=', 'messages.id').on('delivery.loginId', '=', loginId),
    )
    .select(['messages.id', 'withdrawn', 'mailedAt', 'readAt'])
    .where('clientId', '=', clientId)
    .where('authorId', 'is not', null)
    .where((eb) => eb('messages.loginId', '=', loginId).or('messages.loginId', 'is', null))
    .orderBy('position', 'desc')
    .limit(1);
  const latest = await replies.where('withdrawn', '=', false).executeTakeFirst();
  if (!latest || latest.readAt || latest.mailedAt) return;

  const mailed = await replies.where('mailedAt', 'is not', null).executeTakeFirst();
  if (mailed) {
    const isDealtWith = mailed.readAt !== null || mailed.withdrawn;
    const next = Temporal.Instant.from(mailed.mailedAt!).add(
      isDealtWith ? AFTER_READING : WHILE_UNREAD,
    );
    if (Temporal.Instant.compare(ctx.now, next) < 0) {
      if (isDealtWith)
        await ctx.enqueue(
          tellLater,
          { clinicId: ctx.clinic.id, messageId: latest.id, loginId },
          next,
        );
      return;
    }
  }

  await ctx.db
    .insertInto('messageDeliveries')
    .values({ messageId: latest.id, loginId, mailedAt: ctx.now.toString() })
    .onConflict((justRead) => justRead.doNothing())
    .execute();
  // Others may read this mailbox, so it says neither what was written nor about whom.
  await sendToClient(ctx, {
    clientId,
    kind: 'MESSAGE',
    to: email,
    subject: `You have a message from ${ctx.clinic.name}`,
    body: 'We have written to you. To keep it private, you read it and answer it in the portal.',
    buttons: [
      {
        label: 'Read the message',
        link: `${ctx.config.publicUrl}/portal/messages?clinic=${ctx.clinic.id}`,
      },
    ],
  });
}

/** It names the message, whose client may have been merged or erased by the time it runs. */
export const tellLater: Job<{ clinicId: string; messageId: string; loginId: string }> = {
  name: 'tell-of-replies',
  run: (platform, { clinicId, messageId, loginId }) =>
    inClinic(platform, { clinicId }, async (ctx) => {
      const message = await ctx.db
        .selectFrom('messages')
        .select('clientId')
        .where('id', '=', messageId)
        .executeTakeFirst();
      if (!message?.clientId) return;
      await lockConversation(ctx, message.clientId);
      const { correspondents } = await readCorrespondents(ctx, message.clientId);
      const reader = correspondents.find((each) => each.loginId === loginId);
      if (reader?.hasAccess) await tellOfReplies(ctx, message.clientId, reader);
    }),
};
