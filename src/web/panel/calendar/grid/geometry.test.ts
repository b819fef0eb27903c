import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inLanes } from './lanes.ts';
import { moved, nextLine, resized, slotAt, swept } from './snapping.ts';
import {
  gapsBetween,
  instantAt,
  movedPeriod,
  spansByDate,
  timeOf,
  wallClockOf,
} from './wall-clock.ts';

const NEW_YORK = 'America/New_York';

describe('the wall clock', () => {
  test('06:00 is on the 06:00 line when the clocks have gone back, and that line means 06:00', () => {
    const visit = { start: '2027-11-07T11:00:00Z', end: '2027-11-07T11:30:00Z' };
    expect(spansByDate(visit, ['2027-11-07'], NEW_YORK)).toEqual([
      ['2027-11-07', { start: 360, end: 390 }],
    ]);
    expect(instantAt('2027-11-07', 360, NEW_YORK)).toBe('2027-11-07T11:00:00.000Z');
  });

  test('a visit through the repeated hour keeps a height', () => {
    const visit = { start: '2027-11-07T05:45:00Z', end: '2027-11-07T06:15:00Z' };
    expect(spansByDate(visit, ['2027-11-07'], NEW_YORK)[0][1]).toEqual({ start: 105, end: 135 });
  });

  test('a line that the clocks skip means the time after the gap', () => {
    const instant = instantAt('2027-03-14', 150, NEW_YORK);
    expect(timeOf(wallClockOf(instant, NEW_YORK).minute)).toBe('03:30');
  });

  test('Monday morning in Auckland is in Monday’s column', () => {
    const visit = { start: '2027-02-28T19:00:00Z', end: '2027-02-28T20:00:00Z' };
    expect(spansByDate(visit, ['2027-02-28', '2027-03-01'], 'Pacific/Auckland')).toEqual([
      ['2027-03-01', { start: 480, end: 540 }],
    ]);
  });

  test('a visit across midnight is on both days, and one that ends at midnight on one', () => {
    const dates = ['2027-01-04', '2027-01-05'];
    const start = '2027-01-04T23:30:00Z';
    expect(spansByDate({ start, end: '2027-01-05T00:30:00Z' }, dates, 'Europe/London')).toEqual([
      ['2027-01-04', { start: 1410, end: 1470 }],
      ['2027-01-05', { start: -30, end: 30 }],
    ]);
    expect(spansByDate({ start, end: '2027-01-05T00:00:00Z' }, dates, 'UTC')).toHaveLength(1);
    expect(instantAt('2027-01-05', -30, 'Europe/London')).toBe('2027-01-04T23:30:00.000Z');
  });

  test('a visit dragged across a clock change keeps its length, and a resize its start', () => {
    const visit = { start: '2027-11-06T04:30:00.000Z', end: '2027-11-06T06:30:00.000Z' };
    const span = { date: '2027-11-06', start: 30, end: 150 };
    expect(movedPeriod(visit, span, { ...span, date: '2027-11-07' }, NEW_YORK)).toEqual({
      start: '2027-11-07T04:30:00.000Z',
      end: '2027-11-07T06:30:00.000Z',
    });

    const secondHalfPastOne = {
      start: '2027-11-07T06:30:00.000Z',
      end: '2027-11-07T07:00:00.000Z',
    };
    const from = { date: '2027-11-07', start: 90, end: 120 };
    expect(movedPeriod(secondHalfPastOne, from, { ...from, end: 150 }, NEW_YORK)).toEqual({
      start: secondHalfPastOne.start,
      end: '2027-11-07T07:30:00.000Z',
    });
  });

  test('what is outside working hours', () => {
    const hours = [
      { start: 840, end: 1440 },
      { start: 540, end: 780 },
    ];
    expect(gapsBetween(hours)).toEqual([
      { start: 0, end: 540 },
      { start: 780, end: 840 },
    ]);
    expect(gapsBetween([])).toEqual([{ start: 0, end: 1440 }]);
  });
});

describe('lanes', () => {
  test('visits that only touch keep the whole width', () => {
    const visits = [
      { start: 540, end: 570 },
      { start: 570, end: 600 },
    ];
    expect(inLanes(visits, 20).map(({ width }) => width)).toEqual([1, 1]);
  });

  test('a visit widens into the lanes that are free beside it', () => {
    const visits = [
      { start: 0, end: 120 },
      { start: 0, end: 30 },
      { start: 0, end: 30 },
      { start: 60, end: 90 },
    ];
    expect(inLanes(visits, 20).at(-1)).toMatchObject({ left: 1 / 3, width: 2 / 3 });
  });

  test('nothing is lost, covered or pushed out of the column', () => {
    const visit = fc
      .tuple(fc.integer({ min: 0, max: 600 }), fc.integer({ min: 5, max: 180 }))
      .map(([start, length]) => ({ start, end: start + length }));
    const covers = (a, b) =>
      a.start < Math.max(b.end, b.start + 20) &&
      b.start < Math.max(a.end, a.start + 20) &&
      Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left) > 1e-9;

    fc.assert(
      fc.property(fc.array(visit, { maxLength: 25 }), (visits) => {
        const laid = inLanes(visits, 20);
        expect(laid).toHaveLength(visits.length);
        for (const one of laid) {
          expect(one.width).toBeGreaterThan(0);
          expect(one.left + one.width).toBeLessThanOrEqual(1 + 1e-9);
          expect(laid.filter((other) => other !== one && covers(one, other))).toEqual([]);
        }
      }),
    );
  });
});

describe('snapping', () => {
  const visit = { start: 490, end: 520 };

  test('a click means the slot it is in, and stays inside the day', () => {
    expect(slotAt(554, 15)).toEqual({ start: 540, end: 555 });
    expect(slotAt(-3, 15).start).toBe(0);
    expect(slotAt(1500, 25)).toEqual({ start: 1425, end: 1440 });
  });

  test('a sweep upwards is the same as one downwards', () => {
    expect(swept(598, 541, 15)).toEqual({ start: 540, end: 600 });
    expect(swept(541, 598, 15)).toEqual({ start: 540, end: 600 });
  });

  test('a move lands on a line and keeps the length; a wobble changes nothing', () => {
    expect(moved(visit, 48, 15)).toEqual({ start: 540, end: 570 });
    expect(moved(visit, 5, 15)).toEqual(visit);
    expect(moved(visit, -900, 15)).toEqual({ start: 0, end: 30 });
    expect(moved(visit, 2000, 15)).toEqual({ start: 1425, end: 1455 });
  });

  test('an arrow key goes to the next line, also from between two', () => {
    expect([nextLine(490, 1, 15), nextLine(490, -1, 15), nextLine(495, -1, 15)]).toEqual([
      495, 480, 480,
    ]);
  });

  test('a resize never turns a visit inside out', () => {
    expect(resized(visit, 22, 15)).toEqual({ start: 490, end: 540 });
    expect(resized(visit, -300, 15)).toEqual({ start: 490, end: 495 });
  });
});
