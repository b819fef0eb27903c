import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../shared/time.ts';
import { dateAsTyped, parseTypedDate } from './typed-date.ts';

test.each([
  ['3/4/1980', 'en-GB', '1980-04-03'],
  ['3/4/1980', 'en-US', '1980-03-04'],
  ['3.4.80', 'de-DE', '1980-04-03'],
  ['3 4 26', 'en-GB', '2026-04-03'],
  ['3 4 27', 'en-GB', '1927-04-03'],
  ['03041980', 'en-GB', '1980-04-03'],
  ['1980-04-03', 'en-US', '1980-04-03'],
  ['31/02/1990', 'en-GB', null],
  ['3/4', 'en-GB', null],
  ['3/4/198', 'en-GB', null],
])('"%s" typed in %s is %s', (typed, locale, date) => {
  expect(parseTypedDate(typed, locale, 2026)).toBe(date);
});

test('any date reads back as it is shown in a field', () => {
  const locales = fc.constantFrom(
    'en-GB',
    'en-US',
    'de-DE',
    'sv-SE',
    'ja-JP',
    'hu-HU',
    'th-TH',
    'ar-EG',
    'bg-BG',
  );
  fc.assert(
    fc.property(fc.nat(50_000), locales, (days, locale) => {
      const date = addDays('1900-01-01', days);
      expect(parseTypedDate(dateAsTyped(date, locale), locale, 2026)).toBe(date);
    }),
    { seed: 1, numRuns: 300 },
  );
});
