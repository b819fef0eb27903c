import { sql } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';
import type { ClinicClock } from '../rules/clinic-clock.ts';
import { exceptionKey, type Hours, type Rota } from '../rules/rota.ts';
import { DAY, toIso, type Span } from '../rules/spans.ts';
import { epochMs, isOneOf } from './fragments.ts';

/** The rota of these practitioners during a span, and for the day after it. */
export async function loadRota(
  { db }: ClinicContext,
  clock: ClinicClock,
  practitionerIds: string[],
  span: Span,
): Promise<Rota> {
  const end = span.end + 2 * DAY;
  const [from, to] = [clock.read(span.start).date, clock.read(end).date];
  const isTheirs = isOneOf('practitionerId', practitionerIds);

  const weekly = await db
    .selectFrom('workingHours')
    .select(['practitionerId', 'weekday', 'start', 'end'])
    .where(isTheirs)
    .orderBy('start')
    .execute();
  const exceptions = await db
    .selectFrom('hoursExceptions')
    .select(['practitionerId', 'date', sql<Hours[]>`spans`.as('spans')])
    .where(isTheirs)
    .where('date', '>=', from)
    .where('date', '<=', to)
    .execute();
  const timeOff = await db
    .selectFrom('timeOff')
    .select([
      'id',
      'practitionerId',
      'kind',
      'note',
      'version',
      epochMs('start').as('start'),
      epochMs('end').as('end'),
    ])
    .where(isTheirs)
    .where('timeOff.end', '>', toIso(span.start))
    .where('timeOff.start', '<', toIso(end))
    .orderBy('timeOff.start')
    .execute();
  const closures = await db
    .selectFrom('closedDays')
    .select(['firstDay', 'lastDay', 'name'])
    .where('lastDay', '>=', from)
    .where('firstDay', '<=', to)
    .execute();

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
