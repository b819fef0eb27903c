import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_HOURS_EARLY, nextReminder, reminderTime } from './when-due.ts';

const [MINUTE, HOUR] = [60_000, 3_600_000];
const RUNS = { seed: 2027, numRuns: 150 };

const hourAt = (moment, timeZone) =>
  Number(new Date(moment).toLocaleString('en-GB', { timeZone, hour: '2-digit', hourCycle: 'h23' }));
const isDay = (moment, zone) => hourAt(moment, zone) >= 8 && hourAt(moment, zone) < 21;

const zone = fc.constantFrom(
  'Europe/London',
  'America/New_York',
  'Asia/Kathmandu',
  'Australia/Lord_Howe',
);
// Each of these weeks has a change of the clocks in one of the zones.
const start = fc
  .tuple(fc.constantFrom('2027-03-12', '2027-03-26', '2027-04-02', '2027-10-29'), fc.nat(7 * 96))
  .map(([day, quarters]) => Date.parse(day) + quarters * 15 * MINUTE);
const lead = fc.oneof(fc.integer({ min: 1, max: 26 }), fc.integer({ min: 1, max: 336 }));

test('a night’s reminder goes in the morning, or the evening before an early appointment', () => {
  const time = (at, hours) =>
    new Date(reminderTime(Date.parse(`2027-03-01T${at}Z`), hours, 'Europe/London')).toISOString();
  expect(time('10:00', 24)).toBe('2027-02-28T10:00:00.000Z');
  expect(time('07:00', 24)).toBe('2027-02-28T08:00:00.000Z');
  expect(time('09:00', 2)).toBe('2027-03-01T08:00:00.000Z');
  expect(time('08:30', 2)).toBe('2027-02-28T20:00:00.000Z');
});

test('a reminder is planned by day, at least an hour ahead, and near its lead time', () => {
  const isSound = fc.property(start, lead, zone, (start, hours, zone) => {
    const [time, exact] = [reminderTime(start, hours, zone), start - hours * HOUR];
    expect(isDay(time, zone)).toBe(true);
    expect(time).toBeLessThanOrEqual(start - HOUR);
    expect(Math.abs(time - exact)).toBeLessThan(MOST_HOURS_EARLY * HOUR);
    if (isDay(exact, zone)) expect(time).toBe(exact);
  });
  fc.assert(isSound, RUNS);
});

test('whenever the job runs, no reminder goes early, twice, after the start or not at all', () => {
  const minutesBefore = fc.oneof(fc.integer({ min: -120, max: 3000 }), fc.nat(21_000));
  const story = fc.record({
    ...{ start, zone },
    leadHours: fc.uniqueArray(lead, { minLength: 1, maxLength: 3 }),
    booked: fc.option(minutesBefore),
    runs: fc.array(minutesBefore, { minLength: 1, maxLength: 10 }),
  });
  const holds = fc.property(story, ({ start, zone, leadHours, booked, runs }) => {
    const settledAt = booked === null ? null : start - booked * MINUTE;
    let owed = leadHours
      .map((hours) => reminderTime(start, hours, zone))
      .filter((time) => settledAt === null || time > settledAt + 30 * MINUTE);
    let remindedAt = null;
    for (const now of [...runs, ...runs].map((run) => start - run * MINUTE).sort((a, b) => a - b)) {
      const goes = nextReminder({ start, settledAt, remindedAt }, { leadHours, zone }, now) === now;
      const isOwed = now < start && owed.some((time) => time <= now);
      if (isDay(now, zone)) expect(goes).toBe(isOwed);
      if (!goes) continue;
      expect(isOwed).toBe(true);
      if (!isDay(now, zone)) expect(isDay(start - HOUR, zone) && start - now > HOUR).toBe(false);
      remindedAt = now;
      owed = owed.filter((time) => time > now);
    }
  });
  fc.assert(holds, RUNS);
});
