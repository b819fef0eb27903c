import fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { expect, test } from 'vitest';
import { addDays } from '../../../shared/time.ts';
import { erasableFrom } from './retention.ts';

const RULES = { retentionYears: 8, retentionUntilAge: 25 };

test.each([
  ['an adult', '2027-03-01', '1980-05-05', '2035-03-01'],
  ['no date of birth', '2027-03-01', null, '2035-03-01'],
  ['a child', '2027-03-01', '2020-05-05', '2045-05-05'],
  ['a child born on 29 February', '2027-03-01', '2020-02-29', '2045-03-01'],
])('%s', (_, lastEntry, dateOfBirth, expected) => {
  expect(erasableFrom(RULES, { lastEntry, dateOfBirth })).toBe(expected);
});

test('it is the first day on which both the years and the age are full', () => {
  const date = fc.nat(40_000).map((days) => addDays('1930-01-01', days));
  const years = fc.integer({ min: 1, max: 100 });
  const hasPassed = (from, years, day) => {
    const { year, month, day: ofMonth } = Temporal.PlainDate.from(from);
    const anniversary = (year + years) * 10_000 + month * 100 + ofMonth;
    return Number(day.replaceAll('-', '')) >= anniversary;
  };
  fc.assert(
    fc.property(
      date,
      date,
      years,
      years,
      (lastEntry, dateOfBirth, retentionYears, retentionUntilAge) => {
        const first = erasableFrom(
          { retentionYears, retentionUntilAge },
          { lastEntry, dateOfBirth },
        );
        const allows = (day) =>
          hasPassed(lastEntry, retentionYears, day) &&
          hasPassed(dateOfBirth, retentionUntilAge, day);
        expect([allows(addDays(first, -1)), allows(first)]).toEqual([false, true]);
      },
    ),
    { seed: 5 },
  );
});
