import { sql } from 'kysely';
import type * as contract from '../../../../shared/contract/diary.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import { badInput } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import type { Db } from '../../../platform/database/database.ts';
import { fetchPage, isUpdatedSince, planAfresh } from '../../../platform/database/queries.ts';
import { isFoundBy } from '../../clients/index.ts';
import { toIso } from '../rules/spans.ts';
import { hasPaymentStatus } from '../store/billing.ts';
import { sessionEndsAfter, userName } from '../store/fragments.ts';
import { readAppointments } from '../store/read-views.ts';

type Query = Input<typeof contract.listAppointments>;

const ID_FILTERS = [
  'practitionerId',
  'clientId',
  'serviceId',
  'roomId',
  'seriesId',
  'caseId',
  'sessionId',
  'displacedFrom',
] as const;

/** Finds the page's ids first, so that names are joined to those rows only. */
export async function listAppointments(
  ctx: ClinicContext,
  input: Query,
): Promise<Page<contract.Appointment>> {
  const { db } = ctx;
  // One client's are always found the same way. For the rest, it depends on the dates and filters.
  if (!input.clientId) await planAfresh(db);
  const { items, total } = await fetchPage(selectListedIds(db, input), input, filtered(db, input));
  return {
    items: await readAppointments(
      ctx,
      items.map(({ id }) => id),
    ),
    total,
  };
}

export function selectListedIds(db: Db, input: Query): Filtered {
  const direction = input.descending ? 'desc' : 'asc';
  // The condition lets the planner start from the sessions, in their order.
  const joined = filtered(db, input).where('sessions.start', 'is not', null);
  return sorted(joined, input.sort, direction)
    .orderBy('sessions.start', input.sort === 'start' ? direction : 'asc')
    .orderBy('appointments.id');
}

function filtered(db: Db, input: Query) {
  const { ids, status, search, displacedFrom } = input;
  const [from, to] = [input.from, input.to].map((instant) =>
    instant ? Date.parse(instant) : undefined,
  );
  if (from !== undefined && to !== undefined && to < from)
    throw badInput('to', 'The end of the range (to) is before its start (from).');

  let query = db
    .selectFrom('appointments')
    // Every appointment has its session, but a count can skip an outer join that it does not use.
    .leftJoin('sessions', 'sessions.id', 'appointments.sessionId')
    .select('appointments.id')
    .where(isUpdatedSince('appointments', input.updatedSince));
  for (const field of ID_FILTERS) {
    if (input[field]) query = query.where(field, '=', input[field]);
  }
  if (from !== undefined)
    query = displacedFrom
      ? query.where('displacedEnd', '>', toIso(from))
      : query.where(sessionEndsAfter(from));
  if (to !== undefined)
    query = query.where(displacedFrom ? 'displacedStart' : 'sessions.start', '<', toIso(to));
  if (ids) query = query.where(isAmong('appointments.id', ids));
  if (status?.length) query = query.where('status', 'in', status);
  if (input.paymentStatus?.length)
    query = query.where(hasPaymentStatus(input.paymentStatus, isNarrow(input)));
  if (search) query = query.where(isFoundBy('appointments.clientId', search));
  return query;
}

function isNarrow({ from, clientId, caseId, seriesId, sessionId, ids, search }: Query): boolean {
  return [from, clientId, caseId, seriesId, sessionId, ids, search].some(Boolean);
}

type Filtered = ReturnType<typeof filtered>;

function sorted(query: Filtered, sort: Query['sort'], direction: 'asc' | 'desc'): Filtered {
  switch (sort) {
    case 'start':
      return query;
    case 'status':
      return query.orderBy('status', direction);
    case 'client':
      return query
        .innerJoin('clients', 'clients.id', 'appointments.clientId')
        .orderBy('clients.sortName', direction);
    case 'service':
      return query
        .innerJoin('services', 'services.id', 'sessions.serviceId')
        .orderBy('services.name', direction);
    case 'practitioner':
      return query
        .innerJoin('memberships', 'memberships.id', 'sessions.practitionerId')
        .innerJoin('users', 'users.id', 'memberships.userId')
        .orderBy(sql`${userName} collate "und-x-icu"`, direction);
  }
}
