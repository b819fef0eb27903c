import { sql } from 'kysely';
import { addDays } from '../../../../shared/time.ts';
import type { Context } from '../../../platform/context.ts';
import { forEach } from '../../../platform/database/for-each.ts';
import type { Question, ReportDefinition, Sql } from '../definition.ts';
import { ATTENDED, dischargeReason, keptByClient, keptUntilSoonAfter } from '../diary/bookings.ts';
import {
  BY_PERIOD,
  BY_PRACTITIONER,
  BY_SERVICE,
  CLIENT,
  DATE,
  isChosen,
  PRACTITIONER,
  SERVICE,
} from '../parts.ts';

const QUIET_DAYS = 28;
const VISITS = { one: '1 visit', few: '2–3 visits', some: '4–6 visits', many: '7 or more' };

/** A row for the last visit of each client who has finished, as planned or not. */
function rows(ctx: Context, question: Question): Sql {
  return sql`
    select *, coalesce(reason, 'STOPPED_ATTENDING') = 'STOPPED_ATTENDING' as dropped_out,
      (select count(*) from appointments
        where client_id = last.client_id and case_id is not distinct from last.case_id and ${sql.raw(ATTENDED)}) as visits
    from (
      select b.*, c.phone, ${dischargeReason} as reason
      from (
        select * from (
          select distinct on (client_id) * from ${keptUntilSoonAfter(ctx, question)} b
          order by client_id, start desc, id
        ) b
        where ${sql.raw(ATTENDED)} and date <= ${question.to} and ${isChosen(question)} and not imported_history
          and not exists (select from ${keptByClient(ctx)} later where later.start > b.start offset 0)
        offset 0
      ) b, ${forEach(sql`select * from clients where id = b.client_id`)} c
      where not c.deceased and c.erased_at is null
      offset 0
    ) last
    where reason is not null or (
      date <= ${addDays(question.today, -QUIET_DAYS)} and not exists (
        select from recalls where client_id = last.client_id and completed_at is null and due_on >= ${question.today} offset 0))
    offset 0`;
}

export const dropOuts: ReportDefinition = {
  title: 'Drop-outs',
  area: 'Clients',
  summary: 'The clients who stopped coming without being discharged.',
  filters: ['practitionerId', 'serviceId'],
  figures: {
    droppedOut: {
      label: 'Dropped out',
      kind: 'count',
      better: 'down',
      among: 'dropped_out',
      definition: `Clients whose last visit was in the range and who have nothing booked, if their case was closed as “Stopped attending”, or if ${QUIET_DAYS} days have passed without a discharge and no recall lies ahead. Deceased and erased clients, and imported visits, are left out.`,
    },
    rate: {
      label: 'Drop-out rate',
      kind: 'share',
      unit: 'who finished',
      better: 'down',
      is: 'dropped_out',
      definition: 'Those who dropped out, as a share of those who dropped out or were discharged.',
    },
    discharged: {
      label: 'Discharged',
      kind: 'count',
      among: 'not dropped_out',
      definition:
        'Clients whose last visit was in the range, and whose case was closed for any other reason.',
    },
    visits: {
      label: 'Visits before dropping out',
      kind: 'mean',
      unit: 'clients',
      sum: 'sum(visits)',
      per: 'count(*)',
      among: 'dropped_out',
      definition:
        'The mean number of visits in the last visit’s case, or outside any if it had none.',
    },
  },
  groupings: {
    practitioner: BY_PRACTITIONER,
    period: BY_PERIOD,
    service: BY_SERVICE,
    visits: {
      label: 'Visits',
      key: `case when visits = 1 then 'one' when visits <= 3 then 'few' when visits <= 6 then 'some' else 'many' end`,
      names: VISITS,
    },
  },
  columns: [
    { ...DATE, label: 'Last visit', links: { appointment: 'id' } },
    CLIENT,
    { label: 'Phone', kind: 'text', value: 'phone' },
    SERVICE,
    PRACTITIONER,
    { label: 'Visits', kind: 'number', value: 'visits' },
    {
      label: 'Ending',
      kind: 'text',
      value: `case when dropped_out then 'Dropped out' else 'Discharged' end`,
    },
  ],
  rows,
};
