import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAmount, formatMoney, parseAmount } from './money.ts';

test.each([
  [10999, 'JPY', '¥10,999'],
  [12500, 'KWD', 'KWD\u00a012.500'],
  [4550, 'USD', '$45.50'],
])('%i in %s shows as %s', (amount, currency, shown) => {
  expect(formatMoney(amount, currency, 'en-US')).toBe(shown);
});

test.each([
  ['45,50', 'de-DE', 4550],
  ['45.50', 'de-DE', 4550],
  ['1.234,5', 'de-DE', 123450],
  ['1.234', 'de-DE', 123400],
  ['1 234,50', 'fr-FR', 123450],
  ['1,234.50', 'en-GB', 123450],
  ['45,50', 'en-GB', 4550],
  ['.5', 'en-GB', 50],
  ['45.505', 'en-GB', null],
  ['1,2,3', 'en-GB', null],
  ['-5', 'en-GB', null],
  ['forty', 'en-GB', null],
  ['', 'en-GB', null],
])('"%s" typed in %s is %s', (typed, locale, amount) => {
  expect(parseAmount(typed, 'EUR', locale)).toBe(amount);
});

test('any amount reads back as it is shown in a field', () => {
  const amounts = fc.integer({ min: 0, max: 999_999_999_999 });
  const currencies = fc.constantFrom('EUR', 'JPY', 'KWD');
  const locales = fc.constantFrom('en-GB', 'de-DE', 'fr-FR', 'de-CH', 'en-IN', 'ar-KW');
  fc.assert(
    fc.property(amounts, currencies, locales, (amount, currency, locale) => {
      expect(parseAmount(formatAmount(amount, currency, locale), currency, locale)).toBe(amount);
    }),
    { seed: 1, numRuns: 500 },
  );
});
