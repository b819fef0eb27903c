import { sql, type OrderByItemBuilder } from 'kysely';
import type * as contract from '../../../shared/contract/clients.ts';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type { Context } from '../../platform/context.ts';
import {
  fetchPage,
  fetchRankedPage,
  isUpdatedSince,
  planAfresh,
} from '../../platform/database/queries.ts';
import { matchingClients } from './search/matching-clients.ts';
import { OWN_VISITS, readListedClients, VISITS, visitTimes } from './visits.ts';

type Query = Input<typeof contract.listClients>;

export async function listClients(
  ctx: Context,
  input: Query,
): Promise<Page<contract.ListedClient>> {
  const { search, archived, sort, descending } = input;
  const direction = (order: OrderByItemBuilder): OrderByItemBuilder =>
    descending ? order.desc() : order.asc();
  const emptyLast = (order: OrderByItemBuilder): OrderByItemBuilder => direction(order).nullsLast();

  // A plain search always starts from its matches. Other lists depend on their page and filters.
  if (!search || sort) await planAfresh(ctx.db);

  let clients = filtered(ctx, input)
    .where(isUpdatedSince('clients', input.updatedSince))
    .$if(Boolean(search), (all) =>
      all
        .innerJoin(matchingClients(search!, archived).as('match'), 'match.clientId', 'clients.id')
        .$if(!sort, (found) =>
          found.orderBy('match.isExact', 'desc').orderBy('match.sharedKeys', 'desc'),
        ),
    );
  const counted = clients;
  if (sort === 'dateOfBirth' || sort === 'createdAt') clients = clients.orderBy(sort, emptyLast);
  if (sort === 'lastVisit' || sort === 'nextVisit') {
    const times = sql<{ clientId: string; at: string | null }>`(
      select visit.client_id, ${visitTimes(ctx)[sort]} as at ${VISITS} group by visit.client_id)`;
    clients = clients.$if(true, (all) =>
      all
        .leftJoin(times.as('times'), 'times.clientId', 'clients.id')
        .orderBy('times.at', emptyLast),
    );
  }
  const byName = clients.orderBy('sortName', direction).orderBy('id', direction);
  const { items, total } = await (search
    ? fetchRankedPage(byName, input)
    : fetchPage(byName, input, counted));
  return {
    items: await readListedClients(
      ctx,
      items.map(({ id }) => id),
    ),
    total,
  };
}

function filtered(
  { db, now }: Context,
  { archived, tag, practitionerId, noFutureAppointment }: Query,
) {
  let clients = db.selectFrom('clients').select('id').where('archived', '=', archived);
  if (tag) clients = clients.where(sql<boolean>`${tag} = any(tags)`);
  if (practitionerId)
    clients = clients.where(
      sql<boolean>`exists (select ${OWN_VISITS} and visit.session_practitioner_id = ${practitionerId})`,
    );
  if (noFutureAppointment)
    clients = clients
      .where('deceased', '=', false)
      .where(
        sql<boolean>`not exists (select ${OWN_VISITS} and visit.session_start >= ${now.toString()})`,
      );
  return clients;
}
