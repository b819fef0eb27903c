import { Recognisable, type DuplicatePair } from '../../../../shared/contract/duplicates.ts';
import type { ListQuery, Page } from '../../../../shared/contract/fields.ts';
import type { Context } from '../../../platform/context.ts';
import type { Scope } from '../../../platform/http/route.ts';
import { matchingClients } from '../search/matching-clients.ts';
import { readListedClients } from '../visits.ts';
import { likelyPairs } from './likely-pairs.ts';

const pairId = (ids: (string | null)[]): string => ids.toSorted().join('+');

/** Everyone is compared, which takes a while: so in short steps, and with no transaction open. */
export async function listDuplicates(
  scope: Scope,
  { page, pageSize, search }: ListQuery,
): Promise<Page<DuplicatePair>> {
  const { clients, toldApart, found } = await scope.transaction(async (ctx) => ({
    clients: await ctx.db
      .selectFrom('clients')
      .select(['id', 'archived', ...Recognisable.keyof().options])
      .where('erasedAt', 'is', null)
      .orderBy('createdAt')
      .orderBy('id')
      .execute(),
    toldApart: await knownToDiffer(ctx),
    found: search ? await foundBy(ctx, search) : undefined,
  }));
  // A pair is listed for one of its clients: one who is not archived, and matches the search.
  const wanted = new Set(found ?? clients.flatMap(({ id, archived }) => (archived ? [] : id)));
  const pairs = (await likelyPairs(clients)).filter(
    ({ ids }) => ids.some((id) => wanted.has(id)) && !toldApart.has(pairId(ids)),
  );

  const shown = pairs.slice((page - 1) * pageSize, page * pageSize);
  const shownIds = shown.flatMap(({ ids }) => ids);
  const listed = await scope.transaction((ctx) => readListedClients(ctx, shownIds));
  const items = shown.flatMap(({ ids, likeness }): DuplicatePair[] => {
    const [older, newer] = ids.map((id) => listed.find((client) => client.id === id));
    // One may have been merged away since the first query.
    return older && newer ? [{ id: pairId(ids), likeness, clients: [older, newer] }] : [];
  });
  return { items, total: pairs.length };
}

async function foundBy({ db }: Context, search: string): Promise<string[]> {
  const matches = await db
    .selectFrom(matchingClients(search).as('match'))
    .select('match.clientId')
    .execute();
  return matches.map(({ clientId }) => clientId);
}

/** Pairs that were dismissed, and relatives: nobody is their own father. */
async function knownToDiffer({ db }: Context): Promise<Set<string>> {
  const pairs = await db
    .selectFrom('relations')
    .select(['clientId', 'relativeClientId as otherClientId'])
    .where('relativeClientId', 'is not', null)
    .unionAll(db.selectFrom('distinctPairs').select(['clientId', 'otherClientId']))
    .execute();
  return new Set(pairs.map(({ clientId, otherClientId }) => pairId([clientId, otherClientId])));
}
