import { sql } from 'kysely';
import { REPORT_LIMITS } from '../../../../shared/contract/reports.ts';
import { WEEKDAY_NAMES } from '../../../../shared/hours.ts';
import type { Stretch } from '../../../../shared/working-time.ts';
import type { Context } from '../../../platform/context.ts';
import { rowsOf } from '../../../platform/database/rows.ts';
import { ClinicClock, epochMs, sessionOverlaps } from '../../diary/index.ts';
import type { Question, ReportDefinition, Sql } from '../definition.ts';
import { BY_PERIOD, BY_PRACTITIONER, DATE, isChosen, PRACTITIONER } from '../parts.ts';
import { Timesheet, together, type Use } from './hourly-use.ts';
import { workingTime } from './working-time.ts';

const HOURS = Array.from({ length: 24 }, (_, hour) => String(hour).padStart(2, '0'));

/** By practitioner: the time that their sessions take, each moment once. */
async function busyTime(
  ctx: Context,
  span: Stretch,
  question: Question,
): Promise<Map<string, Stretch[]>> {
  const rows = await rowsOf<{ id: string; edges: [number, number][] }>(
    ctx,
    sql`
      select practitioner_id as id, json_agg(array[${epochMs('start')}, ${epochMs('end')}]::bigint[]) as edges
      from sessions where live and ${sessionOverlaps(span)} and ${isChosen(question)}
      group by practitioner_id`,
  );
  return new Map(rows.map(({ id, edges }) => [id, merged(edges)]));
}

function merged(edges: [number, number][]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const [start, end] of edges.sort(([a], [b]) => a - b)) {
    const last = stretches.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else stretches.push({ start, end });
  }
  return stretches;
}

/** A row for each practitioner's day, or for the heat map, each hour of it. */
async function rows(ctx: Context, question: Question): Promise<Sql> {
  const { from, to, by, forRecords } = question;
  const clock = new ClinicClock(ctx.clinic.timeZone);
  const working = await workingTime(ctx, clock, question);
  const busy = await busyTime(ctx, clock.span(from, to), question);
  const sheet = new Timesheet(clock, clock.dates(from, to), by === 'hour');
  const ids = [...new Set([...working.keys(), ...busy.keys()])];
  const uses = ids.map((id) => sheet.useOf(working.get(id) ?? [], busy.get(id) ?? []));
  const rowsFor = ({ working, booked, outside }: Use, practitioner?: string): object[] =>
    sheet.slots.flatMap(({ date, hour }, at) =>
      working[at] || outside[at]
        ? {
            practitioner,
            date,
            hour,
            working: working[at],
            booked: booked[at],
            outside: outside[at],
          }
        : [],
    );
  // The heat map's sums need only a row for each date's hour, which is far fewer to send.
  const sent =
    by === 'hour' && !forRecords
      ? rowsFor(uses.reduce(together, sheet.useOf([], [])))
      : uses.flatMap((use, index) => rowsFor(use, ids[index]));
  return sql`
    select *, practitioner as practitioner_id, row(hour, practitioner) as position
    from json_to_recordset(${JSON.stringify(sent)})
      as uses (practitioner uuid, date date, hour int, working int, booked int, outside int)`;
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
