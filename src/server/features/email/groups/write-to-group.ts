import type * as contract from '../../../../shared/contract/group-mail.ts';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import { conflict } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { checkFields, fieldsOf } from '../writing/fields.ts';
import { attach } from '../writing/uploads.ts';
import { findGroup } from './find-group.ts';
import { queueNextOfGroup } from './queue-group.ts';
import { sortGroup } from './sort-group.ts';

export async function writeToGroup(
  ctx: ClinicContext,
  { subject, body, uploadIds, ...filter }: Input<typeof contract.writeToGroup>,
): Promise<Output<typeof contract.writeToGroup>> {
  checkFields({ subject, body });
  await attach(ctx, uploadIds);
  const group = await findGroup(ctx, filter);
  const { included } = await sortGroup(ctx, [...group.keys()], fieldsOf({ subject, body }));
  const count = included.length;
  if (count === 0) {
    throw conflict('NOBODY', 'Nobody in this group has both an address and consent to marketing.');
  }
  const { id } = await ctx.db
    .insertInto('groupMails')
    .values({
      subject,
      body,
      uploadIds,
      toQueue: count,
      sentBy: ctx.actorId,
      createdAt: ctx.now.toString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.audit('group-mail.written', id, { count });
  await queueNextOfGroup(
    ctx,
    id,
    included.map((client) => client.id),
  );
  return { id, count };
}
