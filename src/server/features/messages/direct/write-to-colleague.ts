import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/messages.ts';
import { badInput, conflict } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { FileColumns } from '../attachments.ts';
import { addUnread, clearUnread } from '../read-marks.ts';
import { findColleague } from '../team.ts';
import { findMessage, withColleague } from '../thread.ts';

export async function writeToColleague(
  ctx: ClinicContext,
  { id: colleagueId, text }: Input<typeof contract.writeToColleague>,
  file?: FileColumns,
): Promise<contract.Message> {
  const authorId = ctx.actorId!;
  if (colleagueId === authorId) throw badInput('id', 'Choose someone other than yourself.');
  if (!(await findColleague(ctx, colleagueId)).isReachable)
    throw conflict('UNREACHABLE', 'Only active practitioners and staff can be written to.');

  const { id } = await ctx.db
    .insertInto('messages')
    .values({ authorId, colleagueId, text, ...file, sentAt: ctx.now.toString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await addUnread(ctx, id, colleagueId);
  await clearUnread(ctx, withColleague(ctx, colleagueId), { memberId: authorId });
  // The manager reads the audit log, so it does not say to whom.
  await ctx.audit('message.sent-to-colleague', null);
  return findMessage(ctx, id);
}
