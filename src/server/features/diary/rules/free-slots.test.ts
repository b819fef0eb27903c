import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wallClockInstant } from '../../../../shared/time.ts';
import { ClinicClock } from './clinic-clock.ts';
import { Draft, holdsTime } from './draft.ts';
import { newEntry } from './entry.ts';
import { freeSlots } from './free-slots.ts';
import { MINUTE } from './spans.ts';

const RUNS = { seed: 20270314, numRuns: 150 };

// Clocks that go forward, back, by half an hour and at midnight, and offsets that are not whole hours.
const PLACES = [
  ['America/New_York', '2027-03-13'],
  ['America/New_York', '2027-11-06'],
  ['Australia/Lord_Howe', '2027-04-03'],
  ['America/Santiago', '2027-09-04'],
  ['Asia/Kathmandu', '2027-03-01'],
];

const minutes = (min, max) => fc.integer({ min: min / 5, max: max / 5 }).map((n) => n * 5);
const hhmm = (halves) => `${String(halves >> 1).padStart(2, '0')}:${halves % 2 ? '30' : '00'}`;
const buffers = { bufferBeforeMinutes: minutes(0, 20), bufferAfterMinutes: minutes(0, 20) };
const when = {
  practitionerId: fc.constantFrom('ann', 'bo'),
  offset: minutes(-120, 3000),
  length: minutes(5, 180),
};
const dayOfHours = fc
  .uniqueArray(fc.oneof(fc.integer({ min: 0, max: 48 }), fc.constantFrom(0, 48)), {
    minLength: 2,
    maxLength: 5,
  })
  .map((halves) => halves.sort((a, b) => a - b).map(hhmm))
  .map((times) =>
    [0, 2].filter((n) => times[n + 1]).map((n) => ({ start: times[n], end: times[n + 1] })),
  );

const worlds = fc
  .record({
    place: fc.constantFrom(...PLACES),
    hours: fc.array(dayOfHours, { minLength: 7, maxLength: 7 }),
    timeOff: fc.array(fc.record(when), { maxLength: 3 }),
    bookings: fc.array(fc.record({ ...when, ...buffers, roomId: fc.constantFrom(null, 'gym') }), {
      maxLength: 20,
      size: 'max',
    }),
    isClosed: fc.constantFrom(false, false, false, true),
    nowOffset: minutes(-600, 600),
    search: fc.record({
      ...buffers,
      durationMinutes: minutes(5, 120),
      stepMinutes: fc.constantFrom(15, 20, 45, 60),
      roomId: fc.constantFrom(undefined, 'gym'),
    }),
  })
  .map(({ place: [zone, date], hours, timeOff, bookings, isClosed, nowOffset, search }) => {
    const clock = new ClinicClock(zone);
    const dates = [date, clock.day(date).next];
    const time = (offset) => clock.day(date).start + offset * MINUTE;
    const timed = ({ offset, length, ...rest }) => ({
      ...rest,
      start: time(offset),
      end: time(offset + length),
    });
    const diary = new Draft([]);
    for (const booking of bookings) book(diary, timed(booking), 'SQUEEZE_IN');
    return {
      sessions: [...diary.sessions.values()].filter(holdsTime),
      search: {
        ...search,
        serviceId: 'visit',
        practitionerIds: ['ann'],
        dates,
        notBefore: time(nowOffset),
      },
      rota: {
        clock,
        weekly: hours.flatMap((spans, day) =>
          spans.map((span) => ({ ...span, weekday: day + 1, practitionerId: 'ann' })),
        ),
        exceptions: new Map(),
        timeOff: timeOff.map(timed),
        closures: isClosed ? [{ firstDay: date, lastDay: date, name: 'Holiday' }] : [],
      },
    };
  });

function book(draft, slot, overlap) {
  return draft.place(
    newEntry({ clientId: 'client' }),
    { serviceId: 'visit', capacity: 1, ...slot },
    overlap,
  );
}

/** Worked out the slow way, apart from the code under test. */
function hoursOn({ clock, weekly, closures }, date) {
  const instant = (time) => wallClockInstant(date, time, clock.zone).epochMilliseconds;
  return weekly
    .filter(
      ({ weekday }) =>
        weekday === (new Date(date).getUTCDay() || 7) && closures[0]?.firstDay !== date,
    )
    .map(({ start, end }) => ({ start: instant(start), end: instant(end) }));
}

/** Every five minutes of it is worked, and the rules of booking take it. */
function bookableIn({ sessions, search, rota }) {
  const hours = [...search.dates, rota.clock.day(search.dates[1]).next].flatMap((date) =>
    hoursOn(rota, date),
  );
  const away = rota.timeOff.filter(({ practitionerId }) => practitionerId === 'ann');
  const within = (spans, time) => spans.some(({ start, end }) => start <= time && time < end);
  return (start) => {
    const end = start + search.durationMinutes * MINUTE;
    for (let time = start; time < end; time += 5 * MINUTE) {
      if (!within(hours, time) || within(away, time)) return false;
    }
    const slot = { ...search, start, end, practitionerId: 'ann', roomId: search.roomId ?? null };
    return start >= search.notBefore && book(new Draft(sessions), slot, 'REFUSE').length === 0;
  };
}

function offered({ sessions, search, rota }) {
  return freeSlots(
    search,
    rota,
    sessions.map((session) => ({ ...session, placesLeft: 0 })),
  ).map(({ start }) => start);
}

test('every slot offered can be booked, and is offered once, in order', () => {
  let checked = 0;
  fc.assert(
    fc.property(worlds, (world) => {
      const starts = offered(world);
      checked += starts.length;
      expect(starts).toEqual([...new Set(starts.filter(bookableIn(world)))].sort((a, b) => a - b));
    }),
    RUNS,
  );
  expect(checked).toBeGreaterThan(1000);
});

test('no bookable slot on the grid is missed', () => {
  fc.assert(
    fc.property(worlds, (world) => {
      const step = world.search.stepMinutes * MINUTE;
      const grid = world.search.dates
        .flatMap((date) => hoursOn(world.rota, date))
        .flatMap(({ start, end }) =>
          Array.from({ length: Math.ceil((end - start) / step) }, (_, n) => start + n * step),
        );
      expect(new Set(offered(world))).toEqual(new Set(grid.filter(bookableIn(world))));
    }),
    RUNS,
  );
});
