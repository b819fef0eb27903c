import { MOST_TAGS, type tagClients as endpoint } from '../../../../shared/contract/clients.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { badInput, notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { lockClients } from '../lock-clients.ts';
import { rewriteClients } from '../rewrite-clients.ts';
import { tagSpeller } from './tag-speller.ts';

export async function tagClients(
  ctx: ClinicContext,
  { clientIds, tag: typed, remove }: Input<typeof endpoint>,
): Promise<{ changedIds: string[] }> {
  const clients = await lockClients(ctx, clientIds);
  if (clients.size < new Set(clientIds).size) throw notFound('client');
  const [tag = typed] = (await tagSpeller(ctx))([typed]);

  const changed = [...clients.values()]
    .filter(({ tags }) => tags.includes(tag) === remove)
    .map((client) => ({
      ...client,
      tags: remove ? client.tags.filter((other) => other !== tag) : [...client.tags, tag],
    }));
  if (!remove && changed.some(({ tags }) => tags.length > MOST_TAGS))
    throw badInput('tag', `One of these clients already has ${MOST_TAGS} tags, which is the most.`);

  await rewriteClients(ctx, changed);
  const changedIds = changed.map(({ id }) => id);
  if (changed.length > 0)
    await ctx.audit('clients.tagged', null, { clientIds: changedIds, remove });
  return { changedIds };
}
