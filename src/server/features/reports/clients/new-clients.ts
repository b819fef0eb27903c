import { sql } from 'kysely';
import type { Context } from '../../../platform/context.ts';
import type { Question, ReportDefinition, Sql } from '../definition.ts';
import { APPOINTMENT_COLUMNS, ATTENDED, bookings, bookingsWhere } from '../diary/bookings.ts';
import { BY_PERIOD, BY_PRACTITIONER, BY_SERVICE, byText, isChosen } from '../parts.ts';

/** A row for each client's first appointment. */
function rows(ctx: Context, question: Question): Sql {
  const kept = sql`status <> 'CANCELLED'`;
  const theirs = bookingsWhere(ctx, sql`a.client_id = b.client_id and a.id <> b.id and ${kept}`);
  return sql`
    select b.*, (select referral_source from clients where id = b.client_id),
      (select count(*) from appointments where client_id = b.client_id and ${sql.raw(ATTENDED)}) as visits
    from (
      select * from (
        select distinct on (client_id) * from ${bookings(ctx, question)} b where ${kept}
        order by client_id, start, id
      ) b
      where ${isChosen(question)} and not b.imported_history
        and not exists (select from ${theirs} earlier where earlier.start < b.start offset 0)
      offset 0
    ) b
    where not exists (select from imported_clients where client_id = b.client_id and replaced is null offset 0)
    offset 0`;
}

export const newClients: ReportDefinition = {
  title: 'New clients',
  area: 'Clients',
  summary: 'Where they come from, and whether they stay.',
  filters: ['practitionerId', 'serviceId'],
  figures: {
    newClients: {
      label: 'New clients',
      kind: 'count',
      better: 'up',
      definition:
        'Clients whose first appointment, cancellations aside, is in the range. Practitioner and service are that appointment’s. Clients who were imported from another system are not new.',
    },
    attended: {
      label: 'Have attended',
      kind: 'share',
      unit: 'clients',
      better: 'up',
      is: 'visits > 0',
      definition: 'The share of them who have attended at least once so far.',
    },
    returned: {
      label: 'Came again',
      kind: 'share',
      unit: 'clients',
      better: 'up',
      among: 'visits > 0',
      is: 'visits > 1',
      definition: 'Of those who have attended, the share who have done so at least twice.',
    },
    visits: {
      label: 'Visits so far',
      kind: 'mean',
      unit: 'clients',
      sum: 'sum(visits)',
      per: 'count(*)',
      definition: 'The mean number of visits that they have attended up to now.',
    },
  },
  groupings: {
    source: byText('Referral source', 'referral_source', 'Not recorded'),
    period: BY_PERIOD,
    practitioner: BY_PRACTITIONER,
    service: BY_SERVICE,
  },
  columns: [
    ...APPOINTMENT_COLUMNS,
    { label: 'Referral source', kind: 'text', value: 'referral_source' },
    { label: 'Visits', kind: 'number', value: 'visits' },
  ],
  rows,
};
