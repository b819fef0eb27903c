import { randomUUID } from 'node:crypto';
import { inClinic, type ClinicContext } from '../../../platform/context.ts';
import type { Job } from '../../../platform/job.ts';
import { queueMails } from '../sending/queue-mails.ts';
import { fieldsOf, fillWording } from '../writing/fields.ts';
import { attach } from '../writing/uploads.ts';
import { sortGroup } from './sort-group.ts';

const CLIENTS_PER_BATCH = 200;

interface Rest {
  clinicId: string;
  actorId: string | null;
  groupId: string;
  clientIds: string[];
}

export const queueRestOfGroup: Job<Rest> = {
  name: 'queue-group-mail',
  run: (platform, rest) =>
    inClinic(platform, rest, (ctx) => queueNextOfGroup(ctx, rest.groupId, rest.clientIds)),
};

/** Queues one batch and leaves the rest to a job, so that no transaction is long. */
export async function queueNextOfGroup(
  ctx: ClinicContext,
  groupId: string,
  clientIds: string[],
): Promise<void> {
  const [batch, rest] = [clientIds.slice(0, CLIENTS_PER_BATCH), clientIds.slice(CLIENTS_PER_BATCH)];
  // The count no longer matches if the mail was stopped, or if this job has run before.
  const group = await ctx.db
    .updateTable('groupMails')
    .set({ toQueue: rest.length })
    .where('id', '=', groupId)
    .where('toQueue', '=', clientIds.length)
    .returning(['subject', 'body', 'uploadIds'])
    .executeTakeFirst();
  if (!group) return;

  const attachments = await attach(ctx, group.uploadIds);
  const { included } = await sortGroup(ctx, batch, fieldsOf(group));
  const addressed = included.map(({ id: clientId, recipient, values }) => ({
    id: randomUUID(),
    recipient,
    mail: { clientId, kind: 'GROUP' as const, ...fillWording(group, values), attachments },
  }));
  await queueMails(ctx, addressed, groupId);
  if (rest.length === 0) return;
  const { clinic, actorId } = ctx;
  await ctx.enqueue(queueRestOfGroup, { clinicId: clinic.id, actorId, groupId, clientIds: rest });
}
