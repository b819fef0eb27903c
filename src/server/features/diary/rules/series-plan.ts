import { Temporal } from 'temporal-polyfill';
import { isLive } from '../../../../shared/appointment-status.ts';
import type {
  PlannedOccurrence,
  SeriesChange,
  SeriesScope,
} from '../../../../shared/contract/series.ts';
import { addDays } from '../../../../shared/time.ts';
import type { ClinicClock } from './clinic-clock.ts';
import type { Directory } from './directory.ts';
import { isAwaited, type Placed } from './entry.ts';
import type { Slot } from './slot.ts';
import { changedSlot } from './wanted-slot.ts';

type KeptBecause = NonNullable<PlannedOccurrence['keptBecause']>;

/** `slot` is where the occurrence ends up, and `seriesStart` its place in the pattern from now on. */
export type Step = { slot: Slot } & (
  | { action: 'KEEP'; member: Placed; keptBecause: KeptBecause }
  | { action: 'REMOVE'; member: Placed }
  | { action: 'CHANGE'; member: Placed; seriesStart: number }
  | { action: 'ADD'; member?: undefined; seriesStart: number }
);

export interface Member extends Placed {
  invoiced: boolean;
}

const patternStart = ({ entry }: Placed): number => Date.parse(entry.seriesStart!);

/** Those that a change made from `anchor` reaches, in the series' order. */
export function inScope(members: Member[], anchor: Placed, scope: SeriesScope): Member[] {
  return members
    .filter((member) => scope === 'ALL' || patternStart(member) >= patternStart(anchor))
    .sort((a, b) => patternStart(a) - patternStart(b));
}

/** Why a change to the series leaves this one alone. The one it is made from may be in the past. */
export function settledBecause(
  { entry, slot, invoiced }: Member,
  anchor: Placed,
  now: number,
): KeptBecause | undefined {
  if (!isLive(entry.status)) return 'CANCELLED';
  if (!isAwaited(entry)) return 'ATTENDED';
  if (invoiced) return 'INVOICED';
  return slot.end <= now && entry.id !== anchor.entry.id ? 'PAST' : undefined;
}

/** What a change does to each occurrence, by start. Whether the new times are free is not asked here. */
export function planSeries(
  directory: Directory,
  members: Member[],
  anchor: Placed,
  change: SeriesChange,
  now: number,
): Step[] {
  const { clock } = directory;
  const wanted = changedSlot(directory, anchor.slot, change);
  const [before, after] = [clock.read(anchor.slot.start), clock.read(wanted.start)];
  const isRetimed = wanted.start !== anchor.slot.start;
  const shift = Temporal.PlainDate.from(before.date).until(after.date).days;
  const isResized = wanted.end - wanted.start !== anchor.slot.end - anchor.slot.start;
  const { start: _start, end: _end, ...untimed } = change;

  function stepFor(member: Member): Step {
    const isAnchor = member.entry.id === anchor.entry.id;
    const isMoved = member.slot.start !== patternStart(member);
    const touchesTimes = isRetimed || change.weekdays !== undefined;
    const keptBecause =
      settledBecause(member, anchor, now) ??
      (isMoved && touchesTimes && !isAnchor && !change.includeMoved ? 'MOVED' : undefined);
    if (keptBecause) return { action: 'KEEP', member, slot: member.slot, keptBecause };

    const slot = changedSlot(directory, member.slot, untimed);
    const sized = isResized ? { ...slot, end: slot.start + wanted.end - wanted.start } : slot;
    if (!isRetimed) {
      const seriesStart = patternStart(member);
      return {
        action: 'CHANGE',
        member,
        seriesStart,
        slot: change.includeMoved ? startingAt(sized, seriesStart) : sized,
      };
    }
    const start = isAnchor
      ? wanted.start
      : clock.at(addDays(clock.read(patternStart(member)).date, shift), after.time);
    return { action: 'CHANGE', member, seriesStart: start, slot: startingAt(sized, start) };
  }

  const steps = inScope(members, anchor, change.scope).map(stepFor);
  if (!change.weekdays) return byStart(steps);

  const time = isRetimed ? after.time : clock.read(patternStart(anchor)).time;
  const pattern = { clock, weekdays: change.weekdays, time, slot: wanted, shift, now };
  return byStart(onWeekdays(steps, members, pattern));
}

interface Pattern {
  clock: ClinicClock;
  weekdays: number[];
  time: string;
  /** What an added occurrence is like. */
  slot: Slot;
  shift: number;
  now: number;
}

/** Week by week: one on a dropped day takes an added day, and the rest are removed or added. */
function onWeekdays(steps: Step[], members: Placed[], pattern: Pattern): Step[] {
  const { clock, weekdays, time, shift, now } = pattern;
  const dateOf = (step: Step): string =>
    'seriesStart' in step
      ? clock.read(step.seriesStart).date
      : addDays(clock.read(patternStart(step.member)).date, shift);
  const weeks = new Map<string, Step[]>();
  for (const step of steps) {
    const monday = addDays(dateOf(step), 1 - clock.day(dateOf(step)).weekday);
    weeks.set(monday, [...(weeks.get(monday) ?? []), step]);
  }

  const firstDate = dateOf(steps[0]!);
  const reached = new Set(steps.map((step) => step.member));
  const earlier = members.filter((member) => !reached.has(member));
  const takenDates = new Set([
    ...steps.map(dateOf),
    ...earlier.map((member) => clock.read(patternStart(member)).date),
  ]);

  return [...weeks].flatMap(([monday, week]) => {
    const openDates = [...new Set(weekdays)]
      .sort()
      .map((weekday) => addDays(monday, weekday - 1))
      .filter((date) => !takenDates.has(date) && clock.at(date, time) > now);

    const existing = week.map((step): Step => {
      if (step.action !== 'CHANGE' || weekdays.includes(clock.day(dateOf(step)).weekday))
        return step;
      const date = openDates.shift();
      if (date === undefined)
        return { action: 'REMOVE', member: step.member, slot: step.member.slot };
      const start = clock.at(date, time);
      return { ...step, seriesStart: start, slot: startingAt(step.slot, start) };
    });
    // One that is left alone on a dropped day still counts as that week's visit.
    const standIns = week.filter(
      (step) => step.action === 'KEEP' && !weekdays.includes(clock.day(dateOf(step)).weekday),
    );
    const added = openDates
      .slice(standIns.length)
      .filter((date) => date > firstDate)
      .map((date): Step => {
        const start = clock.at(date, time);
        return { action: 'ADD', seriesStart: start, slot: startingAt(pattern.slot, start) };
      });
    return [...existing, ...added];
  });
}

function startingAt(slot: Slot, start: number): Slot {
  return { ...slot, start, end: start + slot.end - slot.start };
}

function byStart(steps: Step[]): Step[] {
  return steps.sort((a, b) => a.slot.start - b.slot.start);
}
