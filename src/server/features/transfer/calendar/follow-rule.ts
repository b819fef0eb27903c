import { RRuleTemporal } from 'rrule-temporal';
import { IMPORT_LIMITS } from '../../../../shared/import-kinds.ts';
import { RowFault } from '../records/record-row.ts';
import { DAY, type Zone } from '../tables/zones.ts';
import { readStamp, type Stamp } from './read-event.ts';

export interface Bounds {
  /** The last day of a series without an end, and of any series. */
  until: string;
  latest: string;
  home: Zone;
}

export interface Followed {
  /** The starts, on the wall clock of the series' zone. */
  walls: number[];
  /** The day at which it was cut off, if it would go on. */
  cutAt?: string;
}

const MOST_TIMES_A_DAY = 24;

const compact = (wall: number): string => new Date(wall).toISOString().replace(/[-:]|\.\d+/g, '');

export function followRule(rule: string, start: Stamp, { until, latest, home }: Bounds): Followed {
  const parts = rule.toUpperCase().split(';');
  const valueOf = (name: string): string | undefined =>
    parts.find((part) => part.startsWith(`${name}=`))?.slice(name.length + 1);
  if (!/^(DAILY|WEEKLY|MONTHLY|YEARLY)$/.test(valueOf('FREQ') ?? ''))
    throw new RowFault('It repeats more often than daily, or its rule does not say how often.');

  // The library lists all of a year's times before it gives the first.
  const timesADay = ['BYHOUR', 'BYMINUTE', 'BYSECOND']
    .flatMap((name) => parts.filter((part) => part.startsWith(`${name}=`)))
    .reduce((times, part) => times * part.split(',').length, 1);
  if (timesADay > MOST_TIMES_A_DAY)
    throw new RowFault(`It repeats more than ${MOST_TIMES_A_DAY} times a day.`);

  const written = valueOf('UNTIL');
  const end = written ? readStamp(written.replace(/T$/, ''), () => start.zone) : undefined;
  if (written && !end) throw new RowFault('Its rule ends on a day that is not real.');
  const count = Number(valueOf('COUNT') ?? Infinity) || Infinity;
  // A rule that ends only after the latest day is endless in all but name.
  const hasEnd = end ? end.wall <= Date.parse(latest) : count < Infinity;
  const lastDay = hasEnd ? latest : until;
  const bound = Math.min(Date.parse(lastDay) + DAY - 1000, (end?.wall ?? Infinity) + 2 * DAY);

  const pattern = parts.filter((part) => part && !/^(UNTIL|COUNT|X-[^=]*)=/.test(part));
  const walls = matching(pattern, start.wall, bound, count).filter(
    (wall) => wall === start.wall || !end || isWithin(wall, start.isDate ? home : start.zone, end),
  );
  if (walls.length > IMPORT_LIMITS.seriesOccurrences)
    throw new RowFault(
      `It repeats more than ${IMPORT_LIMITS.seriesOccurrences.toLocaleString('en')} times.`,
    );
  const isCut = end ? !hasEnd : walls.length < count;
  return { walls, cutAt: isCut ? lastDay : undefined };
}

function isWithin(wall: number, zone: Zone, end: Stamp): boolean {
  if (end.isDate) return wall < end.wall + DAY;
  return end.floats ? wall <= end.wall : zone(wall).at <= end.wall;
}

/** On the bare wall clock: in a zone, the library would drop a day whose time the clocks skip. */
function matching(pattern: string[], first: number, last: number, count: number): number[] {
  const most = Math.min(count, IMPORT_LIMITS.seriesOccurrences + 1);
  if (last <= first) return [first];
  try {
    const walls = new RRuleTemporal({
      rruleString: `DTSTART:${compact(first)}\nRRULE:${pattern.join(';')};UNTIL=${compact(last)}`,
      maxIterations: 50_000,
    })
      .all((_, index) => index < most)
      .map(({ epochMilliseconds }) => epochMilliseconds);
    // The start is always the first occurrence, whether or not the rule would give it.
    return [...new Set([first, ...walls])].slice(0, most);
  } catch {
    throw new RowFault('Its rule for repeating cannot be followed.');
  }
}
