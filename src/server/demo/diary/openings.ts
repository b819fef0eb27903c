import { addDays } from '../../../shared/time.ts';
import { readCalendarHours } from '../../features/diary/index.ts';
import type { ClinicContext } from '../../platform/context.ts';

const HALF_HOUR = 30 * 60_000;

export interface Opening {
  practitionerId: string;
  date: string;
  start: string;
  /** The same for the same weekday and time in every week. */
  pattern: string;
}

/** The half hours of one week that practitioners work and that are not yet given away. */
export class Week {
  readonly openings: Opening[];
  readonly #free: Set<string>;

  constructor(openings: Opening[]) {
    this.openings = openings;
    this.#free = new Set(openings.map((opening) => keyOf(opening, 0)));
  }

  /** Gives away an opening and as many after it as the minutes need, if they are all free. */
  take(opening: Opening, minutes: number): boolean {
    const keys = Array.from({ length: Math.ceil(minutes / 30) }, (_, index) =>
      keyOf(opening, index),
    );
    return keys.every((key) => this.#free.has(key)) && keys.every((key) => this.#free.delete(key));
  }
}

function keyOf({ practitionerId, start }: Opening, halfHoursLater: number): string {
  return `${practitionerId} ${Date.parse(start) + halfHoursLater * HALF_HOUR}`;
}

export async function readWeek(ctx: ClinicContext, from: string): Promise<Week> {
  const { working, timeOff } = await readCalendarHours(ctx, { from, to: addDays(from, 6) });
  const wallClock = new Intl.DateTimeFormat('en-GB', {
    timeZone: ctx.clinic.timeZone,
    weekday: 'short',
    hour: '2-digit',
    minute: '2-digit',
  });
  const openings: Opening[] = [];
  for (const { practitionerId, date, ...span } of working) {
    const away = timeOff.filter((each) => each.practitionerId === practitionerId);
    for (
      let time = Date.parse(span.start);
      time + HALF_HOUR <= Date.parse(span.end);
      time += HALF_HOUR
    ) {
      const start = new Date(time).toISOString();
      if (away.some((each) => each.start <= start && start < each.end)) continue;
      openings.push({
        practitionerId,
        date,
        start,
        pattern: wallClock.format(time).replace(',', ''),
      });
    }
  }
  return new Week(openings);
}
