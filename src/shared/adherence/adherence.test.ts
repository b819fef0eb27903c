import fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { describe, expect, test } from 'vitest';
import { adherenceByDay, combined } from './adherence.ts';
import { datesFrom, dayAfter, daysBetween, weekdayOf } from './days.ts';
import { sessionsDue } from './due.ts';
import { reasonsToFlag } from './pain.ts';
import { nextAskedOn } from './questionnaires.ts';
import { streakOf, totalsOf } from './totals.ts';

const holds = (...property) => fc.assert(fc.property(...property), { seed: 8, numRuns: 80 });
const between = (min, max) => fc.integer({ min, max });

/** Day 0 is Monday 1 March 2027. */
const day = (number) => dayAfter('2027-03-01', number);
const TODAY = day(40);
const version = (from, exercises, more = {}) => ({
  ...{ from: day(from), startsOn: null, endsOn: null, exercises },
  ...more,
});
const dueIn = (course, doneOn, today) =>
  adherenceByDay(course, doneOn, today).map(({ due }) => due);

const date = between(0, 40).map(day);
const frequency = fc.record(
  { weekdays: fc.uniqueArray(between(1, 7)), timesPerDay: between(1, 4) },
  { requiredKeys: [] },
);
const timetable = fc.record({
  from: date,
  startsOn: fc.option(date),
  endsOn: fc.option(date),
  exercises: fc.array(frequency, { minLength: 1, maxLength: 4 }),
});
const course = fc.record({
  versions: fc
    .array(timetable, { minLength: 1, maxLength: 3 })
    .map((versions) => versions.sort((a, b) => a.from.localeCompare(b.from))),
  breaks: fc.array(
    fc.tuple(date, date).map((dates) => ({ from: dates.sort()[0], to: dates[1] })),
    { maxLength: 2 },
  ),
});
const doneOn = fc.array(date, { maxLength: 60 });

test('the light dates agree with Temporal', () => {
  holds(between(-800, 800), (days) => {
    const expected = Temporal.PlainDate.from(day(0)).add({ days });
    expect(day(days)).toBe(expected.toString());
    expect(weekdayOf(day(days))).toBe(expected.dayOfWeek);
    expect(daysBetween(day(0), day(days))).toBe(days);
  });
});

describe('what is due', () => {
  test('later sessions of a day hold only the exercises asked that often', () => {
    const plan = version(0, [{ timesPerDay: 3 }, { weekdays: [2] }, { timesPerDay: 2 }]);
    expect(sessionsDue(plan, day(0))).toEqual([[0, 2], [0, 2], [0]]);
    expect(sessionsDue(plan, day(1))).toEqual([[0, 1, 2], [0, 2], [0]]);
  });

  test('each exercise comes as often as prescribed, on its days and within the dates', () => {
    holds(timetable, date, (plan, on) => {
      const isWithin = on >= (plan.startsOn ?? on) && on <= (plan.endsOn ?? on);
      const positions = sessionsDue(plan, on).flat();
      for (const [position, { weekdays, timesPerDay = 1 }] of plan.exercises.entries()) {
        const isItsDay = !weekdays?.length || weekdays.includes(weekdayOf(on));
        const times = positions.filter((each) => each === position).length;
        expect(times).toBe(isWithin && isItsDay ? timesPerDay : 0);
      }
    });
  });
});

describe('adherence', () => {
  test('follows each day’s version, and the day of a change asks the lesser', () => {
    const versions = [version(0, [{}]), version(3, [{ timesPerDay: 2 }])];
    expect(dueIn({ versions, breaks: [] }, [], day(6))).toEqual([0, 1, 1, 1, 2, 2, 0]);
  });

  test('asks nothing during a break, and ends when the programme does', () => {
    const breaks = [
      { from: day(2), to: day(4) },
      { from: day(7), to: null },
    ];
    const versions = [version(0, [{}])];
    expect(dueIn({ versions, breaks }, [], TODAY)).toEqual([0, 1, 0, 0, 0, 1, 1, 0]);
    const ending = [version(0, [{}], { startsOn: day(2), endsOn: day(3) })];
    expect(dueIn({ versions: ending, breaks: [] }, [], TODAY)).toEqual([0, 0, 1, 1]);
  });

  test('every session is counted once, and today is never short', () => {
    holds(course, doneOn, (given, dates) => {
      for (const each of adherenceByDay(given, dates, TODAY)) {
        expect(each.done + each.extra).toBe(dates.filter((on) => on === each.date).length);
        expect(each.done).toBeLessThanOrEqual(each.due);
        if (each.date === TODAY) expect(each.done).toBe(each.due);
        else expect(each.toDo).toBe(0);
      }
    });
  });

  test('one more session never lowers it, and never makes up for another day', () => {
    const missed = (days, except) =>
      days.filter((each) => each.date !== except && each.done < each.due);
    holds(course, doneOn, date, (given, dates, more) => {
      const before = adherenceByDay(given, dates, TODAY);
      const after = adherenceByDay(given, [...dates, more], TODAY);
      expect(totalsOf(after).percent ?? 0).toBeGreaterThanOrEqual(totalsOf(before).percent ?? 0);
      expect(missed(after, more)).toEqual(missed(before, more));
    });
  });

  test('is 100% exactly when nothing was missed', () => {
    holds(course, (given) => {
      const all = datesFrom(day(0), TODAY).flatMap((on) => Array(4).fill(on));
      expect([100, null]).toContain(totalsOf(adherenceByDay(given, all, TODAY)).percent);
    });
    expect(totalsOf([{ due: 1000, done: 999 }]).percent).toBe(99);
  });

  test('programmes add up, and a streak passes over rest days', () => {
    const of = (exercises, dates) =>
      adherenceByDay({ versions: [version(0, exercises)], breaks: [] }, dates.map(day), day(8));
    const [alternate, daily] = [of([{ weekdays: [1, 3, 5] }], [4, 7]), of([{}], [2, 2])];
    expect(streakOf(alternate)).toBe(2);
    expect(combined([...alternate, ...daily])[2]).toMatchObject({ due: 2, done: 1, extra: 1 });
  });
});

test('pain is flagged from the threshold, or on a rise of 2', () => {
  expect(reasonsToFlag(6, 5, 7)).toBeNull();
  expect(reasonsToFlag(6, null, 7)).toBeNull();
  expect(reasonsToFlag(7, 9, 7)).toEqual({ threshold: 7, roseFrom: null });
  expect(reasonsToFlag(2, 0, 7)).toEqual({ threshold: null, roseFrom: 0 });
});

test('a questionnaire keeps to its dates, and never comes straight after an answer', () => {
  holds(between(1, 30), between(0, 90), (everyDays, answered) => {
    const rhythm = { startsOn: day(0), everyDays, endsOn: null, answeredOn: day(answered) };
    const next = daysBetween(day(0), nextAskedOn(rhythm, day(answered)));
    expect(next % everyDays).toBe(0);
    expect(next - answered).toBeGreaterThanOrEqual(everyDays / 2);
    expect(next - answered).toBeLessThan(everyDays * 1.5);
    expect(nextAskedOn({ ...rhythm, endsOn: day(next - 1) }, day(answered))).toBeNull();
  });
});
