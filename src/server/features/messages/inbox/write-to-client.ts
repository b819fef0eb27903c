import type { Input } from '../../../../shared/contract/endpoint.ts';
import * as contract from '../../../../shared/contract/messages.ts';
import { badInput } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { FileColumns } from '../attachments.ts';
import { clearUnread } from '../read-marks.ts';
import { findMessage, withClient } from '../thread.ts';
import { addMessage, lockConversation } from './add-message.ts';
import { readCorrespondents } from './correspondents.ts';
import { tellOfReplies } from './tell-of-replies.ts';

export async function writeToClient(
  ctx: ClinicContext,
  { id: clientId, text, to: chosen }: Input<typeof contract.writeToClient>,
  file?: FileColumns,
): Promise<contract.Message> {
  await lockConversation(ctx, clientId);
  const { correspondents, replyTo } = await readCorrespondents(ctx, clientId);
  const to = chosen ?? replyTo;
  if (!to) {
    const why = 'The address that was last in touch can no longer open this client’s portal.';
    throw badInput('to', `${why} Choose whom this goes to.`, 'CHOOSE_RECIPIENT');
  }
  const loginId = to === contract.EVERYONE ? null : to;
  const readers = correspondents.filter(
    (each) => each.hasAccess && (!loginId || each.loginId === loginId),
  );
  if (loginId && readers.length === 0)
    throw badInput('to', 'This address cannot open this client’s portal.', 'CHOOSE_RECIPIENT');

  const authorId = ctx.actorId!;
  const { id } = await addMessage(ctx, { clientId, loginId, authorId, text, ...file });
  await clearUnread(ctx, withClient(clientId), { memberId: authorId });
  await ctx.audit('client.message-sent', clientId, { messageId: id, loginId });
  for (const reader of readers) await tellOfReplies(ctx, clientId, reader);
  return findMessage(ctx, id);
}
