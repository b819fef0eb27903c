import { sql } from 'kysely';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/portal-messages.ts';
import { badInput } from '../../../../shared/errors.ts';
import { MESSAGE_LIMITS } from '../../../../shared/message-limits.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { countAttempt, type Throttle } from '../../../platform/throttle.ts';
import { ownClients, type PortalScope } from '../../portal/index.ts';
import { attachmentOf, withUpload, type FileColumns } from '../attachments.ts';
import { addMessage, lockConversation } from '../inbox/add-message.ts';
import { findColleague, IS_REACHABLE } from '../team.ts';
import { findOwnMessage } from './own-messages.ts';

const WRITING: Throttle = {
  name: 'portal message',
  attempts: MESSAGE_LIMITS.portalMessagesAnHour,
  minutes: 60,
};
const FILES: Throttle = {
  name: 'portal message file',
  attempts: MESSAGE_LIMITS.portalFilesADay,
  minutes: 24 * 60,
};
/** The team will open these, so a stranger's program or macro does not get in. */
const WELCOME = /^(image\/|video\/|application\/pdf$)/;

type Written = Input<typeof contract.writeToClinic>;

export async function writeToClinic(
  scope: PortalScope,
  written: Written,
  file?: FileColumns,
): Promise<contract.OwnMessage> {
  const { clientId } = written;
  ownClients(scope, clientId);
  await countAttempt(scope, WRITING, scope.login.id);
  return scope.transaction(async (ctx) => {
    const id = await ctx.asClinic((clinic) =>
      receiveMessage(clinic, { ...written, ...file, loginId: ctx.login.id }),
    );
    const row = await findOwnMessage(ctx, id);
    return { ...row, clientId, authorName: null, unread: false, file: attachmentOf(ctx, row) };
  });
}

export async function sendFileToClinic(
  scope: PortalScope,
  written: Written,
): Promise<contract.OwnMessage> {
  await countAttempt(scope, FILES, scope.login.id);
  return withUpload(scope, (file) => {
    if (!WELCOME.test(file.mediaType)) throw badInput('file', 'Send a picture, a video or a PDF.');
    return writeToClinic(scope, written, file);
  });
}

/** It is unread for the conversation's assignee, or for everyone if there is none who can read it. */
export async function receiveMessage(
  ctx: ClinicContext,
  message: Written & Partial<FileColumns> & { loginId: string },
): Promise<string> {
  const { clientId, loginId } = message;
  await lockConversation(ctx, clientId);
  const { id, assigneeId } = await addMessage(ctx, message);
  const isTaken = assigneeId && (await findColleague(ctx, assigneeId)).isReachable;
  await sql`insert into unread_messages (member_id, message_id) select id, ${id}::uuid
    from memberships where ${isTaken ? sql`id = ${assigneeId}` : IS_REACHABLE}`.execute(ctx.db);
  await ctx.audit('client.message-received', clientId, { messageId: id, loginId });
  return id;
}
