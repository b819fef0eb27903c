import type { Conversation } from '../../../../shared/contract/messages.ts';
import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { memberName } from '../../../platform/database/member-name.ts';
import { readCorrespondents } from './correspondents.ts';

export async function readConversation(
  ctx: ClinicContext,
  { id }: { id: string },
): Promise<Conversation> {
  const { closed, ...standing } = await ctx.db
    .selectFrom('clients')
    .leftJoin('conversations', 'conversations.clientId', 'clients.id')
    .select(['firstName', 'lastName', 'assigneeId', 'closed', 'conversations.version'])
    .select(memberName('assigneeId').as('assigneeName'))
    .where('clients.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('client'));
  return {
    ...standing,
    ...(await readCorrespondents(ctx, id)),
    clientId: id,
    closed: closed ?? false,
  };
}
