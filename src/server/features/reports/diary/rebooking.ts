import { sql } from 'kysely';
import type { Context } from '../../../platform/context.ts';
import type { Question, ReportDefinition, Sql } from '../definition.ts';
import { BY_PERIOD, BY_PRACTITIONER, BY_SERVICE, isChosen } from '../parts.ts';
import {
  APPOINTMENT_COLUMNS,
  ATTENDED,
  dischargeReason,
  keptByClient,
  keptUntilSoonAfter,
} from './bookings.ts';

function rows(ctx: Context, question: Question): Sql {
  const isByThen = (createdAt: Sql): Sql =>
    sql`(${createdAt} at time zone ${ctx.clinic.timeZone})::date <= b.date`;
  // Where the next date is known, only an earlier booking can still tell anything.
  const telling = keptByClient(ctx, sql`(soon_date is null or ${isByThen(sql`a.created_at`)})`);
  return sql`
    select * from (
      select b.*, coalesce(soon_date, far.date) as next_date, soon_by_then or far.by_then as booked_by_then
      from (
        select *, min(date) over later as soon_date, ${isByThen(sql`min(created_at) over later`)} as soon_by_then
        from ${keptUntilSoonAfter(ctx, question)} b
        window later as (partition by client_id order by date desc groups between unbounded preceding and 1 preceding)
      ) b, lateral (
        select min(date) as date, ${isByThen(sql`min(created_at)`)} as by_then from ${telling} later
        where soon_by_then is not true and later.start > b.start and later.date > b.date) far
      where ${sql.raw(ATTENDED)} and b.date <= ${question.to} and ${isChosen(question)}
    ) b
    where next_date is not null or coalesce(${dischargeReason}, 'STOPPED_ATTENDING') = 'STOPPED_ATTENDING'`;
}

export const rebooking: ReportDefinition = {
  title: 'Rebooking',
  area: 'Diary',
  summary: 'How often a visit leads to another.',
  filters: ['practitionerId', 'serviceId'],
  figures: {
    rebooked: {
      label: 'Rebooked',
      kind: 'share',
      unit: 'visits',
      better: 'up',
      is: 'next_date is not null',
      definition:
        'The share of attended visits after which the client has an appointment on a later day, with anyone, that was not cancelled or missed. A last visit before a planned discharge is left out. Recent visits have had less time to be rebooked.',
    },
    onTheDay: {
      label: 'Rebooked by the day',
      kind: 'share',
      unit: 'visits',
      better: 'up',
      among: 'not imported_history',
      is: 'booked_by_then',
      definition:
        'The same, where that appointment was in the diary by the end of the visit’s day. Imported visits are left out.',
    },
    notRebooked: {
      label: 'Not rebooked',
      kind: 'count',
      better: 'down',
      among: 'next_date is null',
      definition: 'The visits after which the client has no such appointment.',
    },
    daysBetween: {
      label: 'Days to the next',
      kind: 'mean',
      unit: 'visits',
      sum: 'sum(next_date - date)',
      per: 'count(*)',
      among: 'next_date is not null',
      definition: 'The mean number of days from a rebooked visit to the next appointment.',
    },
  },
  groupings: { practitioner: BY_PRACTITIONER, period: BY_PERIOD, service: BY_SERVICE },
  columns: [
    ...APPOINTMENT_COLUMNS,
    { label: 'Next appointment', kind: 'date', value: 'next_date' },
    {
      label: 'Rebooked',
      kind: 'text',
      value: `case when next_date is null then 'No' when booked_by_then then 'By the day' else 'Later' end`,
    },
  ],
  rows,
};
