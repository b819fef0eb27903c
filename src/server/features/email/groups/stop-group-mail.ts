import { notFound } from '../../../../shared/errors.ts';
import type { Context } from '../../../platform/context.ts';
import { withdraw } from '../sending/withdraw-mail.ts';

export async function stopGroupMail(ctx: Context, { id }: { id: string }): Promise<void> {
  await ctx.db
    .updateTable('groupMails')
    .set({ stopped: true, toQueue: 0 })
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('group mail'));
  const withdrawn = await withdraw(
    ctx,
    (eb) => eb.and({ groupId: id, state: 'QUEUED' }),
    'The group mail was stopped.',
  );
  await ctx.audit('group-mail.stopped', id, { count: withdrawn.length });
}
