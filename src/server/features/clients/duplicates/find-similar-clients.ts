import { sql } from 'kysely';
import * as contract from '../../../../shared/contract/duplicates.ts';
import type { Output } from '../../../../shared/contract/endpoint.ts';
import type { Context } from '../../../platform/context.ts';
import { birthKey, quoted } from '../search/keys.ts';
import { nameWords } from '../search/name-words.ts';
import { readListedClients } from '../visits.ts';
import { likenessOf, traitsOf } from './likeness.ts';

const MOST_SHOWN = 5;

export async function findSimilarClients(
  ctx: Context,
  person: contract.Recognisable,
): Promise<Output<typeof contract.findSimilarClients>> {
  const traits = traitsOf(person);
  if (!traits.name) return { items: [] };

  // Every likeness has the name, the birth date or a contact detail in common.
  const query = [
    nameWords(`${person.firstName ?? ''} ${person.lastName ?? ''}`),
    [traits.first, traits.last].filter(Boolean),
    ...traits.contacts.map((key) => [key]),
    ...(traits.born ? [[birthKey(traits.born)]] : []),
  ]
    .map((keys) => `(${keys.map((key) => quoted(key.slice(0, 300))).join(' & ')})`)
    .join(' | ');
  const candidates = await ctx.db
    .selectFrom('clients')
    .select(['id', ...contract.Recognisable.keyof().options])
    .where(
      'id',
      'in',
      sql<string>`(
      select client_id from unnest(array[false, true]) as archived,
        search_clients(${query}::tsquery, null, '{}', archived))`,
    )
    .orderBy('createdAt')
    .execute();

  const likenesses = new Map(
    candidates.map((other) => [other.id, likenessOf(traits, traitsOf(other))]),
  );
  const surestFirst = contract.LIKENESSES.flatMap((likeness) =>
    candidates.flatMap(({ id }) => (likenesses.get(id) === likeness ? id : [])),
  );
  const clients = await readListedClients(ctx, surestFirst.slice(0, MOST_SHOWN));
  return { items: clients.map((client) => ({ ...client, likeness: likenesses.get(client.id)! })) };
}
