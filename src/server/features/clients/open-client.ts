import type { Client } from '../../../shared/contract/clients.ts';
import { notFound } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { CLIENT_COLUMNS } from './columns.ts';

const SAME_VISIT_MINUTES = 5;

export async function openClient(ctx: Context, { id }: { id: string }): Promise<Client> {
  const client = await ctx.db
    .selectFrom('clients')
    .select(CLIENT_COLUMNS)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('client'));
  if (!(await hasJustOpened(ctx, id))) await ctx.audit('client.opened', id);
  return client;
}

/** An open page fetches its record again whenever a colleague changes any client. */
async function hasJustOpened({ db, now, actorId }: Context, id: string): Promise<boolean> {
  const entry = await db
    .selectFrom('auditLog')
    .select('id')
    .where((eb) => eb.and({ subjectId: id, actorId, action: 'client.opened' }))
    .where('at', '>', now.subtract({ minutes: SAME_VISIT_MINUTES }).toString())
    .limit(1)
    .executeTakeFirst();
  return entry !== undefined;
}
