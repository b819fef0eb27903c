import type { Client } from '../../../shared/contract/clients.ts';
import { notFound } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { auditOpening } from './audit-opening.ts';
import { CLIENT_COLUMNS } from './columns.ts';

export async function openClient(ctx: Context, { id }: { id: string }): Promise<Client> {
  const client = await ctx.db
    .selectFrom('clients')
    .select(CLIENT_COLUMNS)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('client'));
  await auditOpening(ctx, 'client.opened', id);
  return client;
}
