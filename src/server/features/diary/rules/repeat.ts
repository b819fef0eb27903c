import { RRuleTemporal } from 'rrule-temporal';
import { Temporal } from 'temporal-polyfill';
import { badInput, type ApiError } from '../../../../shared/errors.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import type { ClinicClock } from './clinic-clock.ts';
import type { Span } from './spans.ts';

const DAY_NAME = '(MO|TU|WE|TH|FR|SA|SU)';
const listOf = (item: string): RegExp => new RegExp(`^${item}(,${item}){0,30}$`);

/** The parts that choose dates. The time of day is always the first occurrence's. */
const PARTS = new Map([
  ['FREQ', /^(DAILY|WEEKLY|MONTHLY|YEARLY)$/],
  ['INTERVAL', /^[1-9]\d{0,2}$/],
  ['COUNT', /^[1-9]\d*$/],
  ['UNTIL', /^\d{4}-?\d\d-?\d\d(T\d\d:?\d\d:?\d\d(\.0+)?Z?)?$/],
  ['BYDAY', listOf(`([+-]?[1-5])?${DAY_NAME}`)],
  ['BYMONTHDAY', listOf('[+-]?([1-9]|[12]\\d|3[01])')],
  ['BYMONTH', listOf('([1-9]|1[0-2])')],
  ['BYSETPOS', listOf('[+-]?[1-9]\\d?')],
  ['WKST', new RegExp(`^${DAY_NAME}$`)],
]);

const refuse = (message: string): ApiError =>
  badInput('rrule', `The repeat rule (rrule) ${message}.`);

/** The occurrences of a rule from `first` on, each at its wall-clock time. Without a rule, `first`. */
export function repeat<Slot extends Span>(
  first: Slot,
  rrule: string | null | undefined,
  clock: ClinicClock,
): Slot[] {
  if (!rrule) return [first];
  const { COUNT, UNTIL, ...pattern } = parseRule(withoutStart(rrule, first.start, clock));
  const { date, time } = clock.read(first.start);
  const count = Math.min(Number(COUNT ?? Infinity), LIMITS.seriesOccurrences + 1);
  const until = UNTIL === undefined ? Infinity : readUntil(UNTIL.replace(/[-:]|\.0+/g, ''), clock);
  const horizon = `${Number(date.slice(0, 4)) + LIMITS.seriesYears}-12-31`;
  const endsInTime = until < clock.day(horizon).end;

  const dates = matchingDates(pattern, date, endsInTime ? clock.read(until).date : horizon, count);
  // The first keeps its instant, which may be the second of a repeated hour.
  const starts = dates
    .map((each) => (each === date ? first.start : clock.at(each, time)))
    .filter((start) => start <= until);

  if (starts.length > LIMITS.seriesOccurrences)
    throw refuse(`gives more than ${LIMITS.seriesOccurrences} appointments`);
  if (starts.length === 0) throw refuse('gives no date from the start on');
  if (!endsInTime && starts.length < count)
    throw refuse(`runs for more than ${LIMITS.seriesYears} years`);
  return starts.map((start) => ({ ...first, start, end: start + first.end - first.start }));
}

/** Libraries write a DTSTART line above the rule. It may stand if it says what `start` says. */
function withoutStart(rrule: string, start: number, clock: ClinicClock): string {
  const [line, zone = clock.zone, time, utc] =
    /^DTSTART(?:;TZID=([^:]+))?:(\d{8}T\d{6})(Z?)\s+/i.exec(rrule) ?? [];
  if (!line) return rrule;
  let named: number;
  try {
    named = Temporal.PlainDateTime.from(time!).toZonedDateTime(
      utc ? 'UTC' : zone,
    ).epochMilliseconds;
  } catch {
    throw refuse('has a DTSTART that is no real time');
  }
  if (named !== start) throw refuse('has a DTSTART that differs from the start');
  return rrule.slice(line.length);
}

function parseRule(rrule: string): Partial<Record<string, string>> {
  const parts: Partial<Record<string, string>> = {};
  for (const part of rrule
    .toUpperCase()
    .replace(/\s/g, '')
    .replace(/^RRULE:/, '')
    .split(';')
    .filter(Boolean)) {
    const [, name = '', value = ''] = /^(\w+)=(.*)$/.exec(part) ?? [];
    if (!PARTS.get(name)?.test(value) || name in parts) throw refuse(`cannot have “${part}”`);
    parts[name] = value;
  }
  if (!parts.FREQ) throw refuse('needs a FREQ, such as FREQ=WEEKLY');
  if (!parts.COUNT && !parts.UNTIL) throw refuse('has no end: give COUNT or UNTIL');
  return parts;
}

/** A date is included whole. A time without Z is the clinic's. */
function readUntil(until: string, clock: ClinicClock): number {
  const date = until.slice(0, 8).replace(/(....)(..)(..)/, '$1-$2-$3');
  const time = until.slice(9, 15).replace(/(..)(..)(..)/, '$1:$2:$3');
  const asUtc = Date.parse(`${date}T${time || '00:00:00'}Z`);
  if (Number.isNaN(asUtc) || !new Date(asUtc).toISOString().startsWith(date))
    throw refuse('has an UNTIL that is no real date');
  if (until.endsWith('Z')) return asUtc;
  return time ? clock.at(date, time.slice(0, 5)) : clock.day(date).end - 1;
}

/** Expanded as bare dates: in a zone, the library would drop a day whose time the clocks skip. */
function matchingDates(
  pattern: Partial<Record<string, string>>,
  from: string,
  to: string,
  most: number,
): string[] {
  if (to < from) return [];
  const rule = Object.entries(pattern)
    .map(([name, value]) => `${name}=${value}`)
    .join(';');
  const midnight = (date: string): string => `${date.replaceAll('-', '')}T000000Z`;
  try {
    return new RRuleTemporal({
      rruleString: `DTSTART:${midnight(from)}\nRRULE:${rule};UNTIL=${midnight(to)}`,
      strict: true,
    })
      .all((_, index) => index < most)
      .map((occurrence) => occurrence.toString().slice(0, 10));
  } catch (error) {
    throw refuse(`cannot be followed: ${(error as Error).message}`);
  }
}
