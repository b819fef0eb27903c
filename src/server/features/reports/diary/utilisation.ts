import { sql } from 'kysely';
import { REPORT_LIMITS } from '../../../../shared/contract/reports.ts';
import { WEEKDAY_NAMES } from '../../../../shared/hours.ts';
import { wallClockInstant } from '../../../../shared/time.ts';
import type { Context } from '../../../platform/context.ts';
import type { Question, ReportDefinition, Sql } from '../definition.ts';
import { BY_PERIOD, BY_PRACTITIONER, DATE, isChosen, PRACTITIONER } from '../parts.ts';
import { workingTime } from './working-time.ts';

const HOURS = Array.from({ length: 24 }, (_, hour) => String(hour).padStart(2, '0'));

/** A row for each practitioner's day, or for the heat map, each hour of it. */
async function rows(ctx: Context, question: Question): Promise<Sql> {
  const zone = ctx.clinic.timeZone;
  const start = sql`${wallClockInstant(question.from, '00:00', zone).toString()}::timestamptz`;
  const end = sql`${wallClockInstant(question.to, '24:00', zone).toString()}::timestamptz`;
  const hour = question.by === 'hour' ? sql`date_part('hour', local)::int` : sql`null::int`;
  return sql`
    select practitioner_id, date, hour, row(hour, practitioner_id) as position,
      round(sum(seconds * working) / 60)::int as working, round(sum(seconds * booked) / 60)::int as booked,
      round(sum(seconds * outside) / 60)::int as outside
    from (
      select practitioner_id, local::date as date, ${hour} as hour, kind.working, kind.booked, kind.outside,
        date_part('epoch', least(upper(span), at + interval '1 hour') - greatest(lower(span), at)) as seconds
      from ${await workingTime(ctx, question)} hours
      full join (
        select practitioner_id, range_agg(tstzrange(start, "end") * tstzrange(${start}, ${end})) as spans
        from sessions
        where live and start > ${start} - interval '24 hours' and start < ${end} and ${isChosen(question)}
        group by practitioner_id
      ) busy using (practitioner_id),
      lateral (values
        (1, 0, 0, hours.spans), (0, 1, 0, hours.spans * busy.spans), (0, 0, 1, busy.spans - coalesce(hours.spans, '{}'))
      ) kind (working, booked, outside, spans),
      unnest(kind.spans) span,
      generate_series(date_trunc('hour', lower(span), ${zone}), upper(span) - interval '1 microsecond', '1 hour') at,
      lateral (select at at time zone ${zone} as local) clock
    ) pieces group by practitioner_id, date, hour`;
}

export const utilisation: ReportDefinition = {
  title: 'Utilisation',
  area: 'Diary',
  summary: 'How much of the working week is booked.',
  filters: ['practitionerId'],
  mostDays: REPORT_LIMITS.utilisationDays,
  figures: {
    utilisation: {
      label: 'Utilisation',
      kind: 'share',
      unit: 'minutes',
      better: 'up',
      sum: 'sum(booked)',
      per: 'sum(working)',
      among: 'working > 0',
      definition: 'Booked time as a share of working time.',
    },
    booked: {
      label: 'Booked',
      kind: 'minutes',
      better: 'up',
      sum: 'sum(booked)',
      among: 'booked > 0',
      definition:
        'The working time that appointments and classes take, without buffers. A class or an overlap counts once. Cancellations and no-shows take none.',
    },
    working: {
      label: 'Working time',
      kind: 'minutes',
      sum: 'sum(working)',
      among: 'working > 0',
      definition:
        'Working hours less breaks, time off and closed days. The weekly hours are those set now. They count from a practitioner’s first appointment, and for one who has left, up to their last.',
    },
    outside: {
      label: 'Outside hours',
      kind: 'minutes',
      sum: 'sum(outside)',
      among: 'outside > 0',
      definition: 'Booked time outside working time. It is in no other figure.',
    },
  },
  groupings: {
    hour: {
      label: 'Weekday and hour',
      shape: 'week',
      key: `date_part('isodow', date) || '-' || lpad(hour::text, 2, '0')`,
      names: Object.fromEntries(
        WEEKDAY_NAMES.flatMap((name, index) =>
          HOURS.map((hour) => [`${index + 1}-${hour}`, `${name} ${hour}:00`]),
        ),
      ),
    },
    practitioner: BY_PRACTITIONER,
    period: BY_PERIOD,
  },
  columns: [
    DATE,
    { label: 'Hour', kind: 'time', value: `lpad(hour::text, 2, '0') || ':00'` },
    PRACTITIONER,
    { label: 'Working', kind: 'minutes', value: 'working' },
    { label: 'Booked', kind: 'minutes', value: 'booked' },
    { label: 'Outside hours', kind: 'minutes', value: 'nullif(outside, 0)' },
  ],
  rows,
};
