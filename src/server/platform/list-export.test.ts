import { expect, test } from 'vitest';
import { clinicTime } from './list-export.ts';

test.each([
  ['2027-03-28T00:59:59.999Z', 'Europe/London', '2027-03-28 00:59'],
  ['2027-03-28T01:00:00.000Z', 'Europe/London', '2027-03-28 02:00'],
  ['2027-01-01T08:00:00.000Z', 'America/Los_Angeles', '2027-01-01 00:00'],
  ['2027-12-31T18:20:00.000Z', 'Asia/Kathmandu', '2028-01-01 00:05'],
])('%s in %s is exported as %s', (instant, zone, cell) => {
  expect(clinicTime(instant, zone)).toBe(cell);
});
