import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, dateInZone, wallClockInstant } from './time.ts';

test.each([
  ['2027-07-06', '08:10', 'Europe/London', '2027-07-06T07:10:00Z'],
  ['2027-03-14', '02:30', 'America/New_York', '2027-03-14T07:30:00Z'],
  ['2027-11-07', '01:30', 'America/New_York', '2027-11-07T05:30:00Z'],
  ['2027-03-01', '24:00', 'Asia/Kathmandu', '2027-03-01T18:15:00Z'],
])('%s %s in %s is %s', (date, time, zone, instant) => {
  expect(wallClockInstant(date, time, zone).toString()).toBe(instant);
});

test('a day starts on its own date, and ends where the next begins', () => {
  const zones = fc.constantFrom(
    'Europe/London',
    'America/Santiago',
    'Australia/Lord_Howe',
    'Pacific/Auckland',
  );
  fc.assert(
    fc.property(fc.nat(730), zones, (days, zone) => {
      const date = addDays('2027-01-01', days);
      expect(dateInZone(wallClockInstant(date, '00:00', zone), zone)).toBe(date);
      expect(wallClockInstant(date, '24:00', zone).toString()).toBe(
        wallClockInstant(addDays(date, 1), '00:00', zone).toString(),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});
