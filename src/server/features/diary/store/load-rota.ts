import { sql } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { asJson } from '../../../platform/database/rows.ts';
import type { ClinicClock } from '../rules/clinic-clock.ts';
import { exceptionKey, type Hours, type Rota } from '../rules/rota.ts';
import { DAY, toIso, type Span } from '../rules/spans.ts';
import { epochMs } from './fragments.ts';

interface Stored extends Pick<Rota, 'weekly' | 'timeOff' | 'closures'> {
  exceptions: { practitionerId: string; date: string; spans: Hours[] }[];
}

/** The rota of these practitioners during a span, and for the day after it. */
export async function loadRota(
  { db }: ClinicContext,
  clock: ClinicClock,
  practitionerIds: string[],
  span: Span,
): Promise<Rota> {
  const end = span.end + 2 * DAY;
  const [from, to] = [clock.read(span.start).date, clock.read(end).date];
  const isTheirs = isAmong('practitionerId', practitionerIds);

  const { rows } = await sql<Stored>`
    select
      ${asJson(sql`
        select practitioner_id as "practitionerId", weekday, start, "end"
        from working_hours where ${isTheirs} order by start`)} as weekly,
      ${asJson(sql`
        select practitioner_id as "practitionerId", date, spans
        from hours_exceptions where ${isTheirs} and date >= ${from} and date <= ${to}`)} as exceptions,
      ${asJson(sql`
        select id, practitioner_id as "practitionerId", kind, note, version,
          ${epochMs('start')} as start, ${epochMs('end')} as "end"
        from time_off where ${isTheirs} and "end" > ${toIso(span.start)} and start < ${toIso(end)}
        order by time_off.start`)} as time_off,
      ${asJson(sql`
        select first_day as "firstDay", last_day as "lastDay", name
        from closed_days where last_day >= ${from} and first_day <= ${to}`)} as closures`.execute(
    db,
  );
  const { weekly, exceptions, timeOff, closures } = rows[0]!;

  return {
    clock,
    weekly,
    exceptions: new Map(
      exceptions.map(({ practitionerId, date, spans }) => [
        exceptionKey(practitionerId, date),
        spans,
      ]),
    ),
    timeOff,
    closures,
  };
}
