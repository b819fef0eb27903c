import { RowFault } from '../records/record-row.ts';
import { DAY, dateOf, type Zone } from '../tables/zones.ts';
import { type Bounds, followRule } from './follow-rule.ts';
import { type CalendarEvent, instantOf, type Stamp } from './read-event.ts';

const MOST_RULES = 7;

export interface Occurrence {
  /** The series, or the changed occurrence that stands for it. */
  event: CalendarEvent;
  start: Stamp;
  /** Where its series puts it, which stays when it is moved. Empty for a single event. */
  place: string;
}

/** Names an occurrence of a series: by its day if that is all-day, else by its instant. */
export function placeOf(stamp: Stamp, series: Stamp, home: Zone): string {
  if (!series.isDate && stamp.isDate)
    return placeOf({ ...series, wall: stamp.wall + (series.wall % DAY) }, series, home);
  if (!series.isDate) return `${stamp.floats ? series.zone(stamp.wall).at : instantOf(stamp)}`;
  // The owner's midnight may be written in UTC, where it falls on the day before.
  const nextDay = stamp.wall - (stamp.wall % DAY) + DAY;
  return dateOf(!stamp.isDate && home(nextDay).at === instantOf(stamp) ? nextDay : stamp.wall);
}

/** Names each by its day and its turn that day, which stay when the whole series changes its time. */
export function placedByDay(occurrences: Occurrence[], series: Stamp | undefined): Occurrence[] {
  const offset = series ? series.wall - instantOf(series) : 0;
  const instants = occurrences.map(({ place }) => Number(place || NaN)).filter(Number.isFinite);
  const turns = new Map<string, number>();
  const places = new Map<string, string>();
  for (const instant of instants.sort((a, b) => a - b)) {
    const day = dateOf(instant + offset);
    turns.set(day, (turns.get(day) ?? 0) + 1);
    places.set(`${instant}`, `${day} ${turns.get(day)}`);
  }
  return occurrences.map((each) => ({ ...each, place: places.get(each.place) ?? each.place }));
}

/** An event's own occurrences, without those that are excepted or that `changed` stand for. */
export function occurrencesOf(
  event: CalendarEvent,
  changed: CalendarEvent[],
  bounds: Bounds,
): { occurrences: Occurrence[]; cutAt?: string } {
  const { start, rules, added } = event;
  const place = (stamp: Stamp): string => placeOf(stamp, start, bounds.home);
  const isSeries = rules.length + added.length + changed.length > 0;
  if (rules.length > MOST_RULES)
    throw new RowFault(`It has more than ${MOST_RULES} rules for repeating.`);
  const followed = rules.map((rule) => followRule(rule, start, bounds));
  const starts = [
    start,
    ...followed.flatMap(({ walls }) => walls.map((wall) => ({ ...start, wall }))),
    ...added.map((stamp) => alike(stamp, start)),
  ];

  const taken = new Set(
    [...event.excepted, ...changed.map(({ replaces }) => replaces!)].map(place),
  );
  const sweeping = changed
    .filter(({ alsoFollowing }) => alsoFollowing)
    .sort((a, b) => b.replaces!.wall - a.replaces!.wall);
  const occurrences = starts.flatMap((stamp): Occurrence[] => {
    const key = place(stamp);
    if (taken.has(key)) return [];
    taken.add(key);
    const change = sweeping.find(({ replaces }) => instantOf(replaces!) < instantOf(stamp));
    if (!change) return [{ event, start: stamp, place: isSeries ? key : '' }];
    return [{ event: change, start: shifted(stamp, change), place: key }];
  });
  return { occurrences, cutAt: followed.find(({ cutAt }) => cutAt)?.cutAt };
}

/** A date that is added to a series of times is at the series' time, and in its zone. */
function alike(stamp: Stamp, series: Stamp): Stamp {
  if (stamp.isDate === series.isDate) return stamp.floats ? { ...series, wall: stamp.wall } : stamp;
  return { ...series, wall: stamp.wall - (stamp.wall % DAY) + (series.wall % DAY) };
}

/** Moves an occurrence as far on the wall clock as "this and following" moved the first. */
function shifted(stamp: Stamp, { start, replaces }: CalendarEvent): Stamp {
  const isOneZone = start.zone === replaces!.zone;
  const shift = isOneZone ? start.wall - replaces!.wall : instantOf(start) - instantOf(replaces!);
  return { ...stamp, wall: stamp.wall + shift };
}
