import { expect, test } from 'vitest';
import { proposalFor } from './proposal.ts';

test.each([
  ['Europe/London', 'en-US', 'GB', 'en-GB', 'GBP'],
  ['Europe/Vienna', 'de', 'AT', 'de-AT', 'EUR'],
  ['Europe/Zurich', 'fr-FR', 'CH', 'fr-CH', 'CHF'],
  ['Pacific/Auckland', 'en-GB', 'NZ', 'en-NZ', 'NZD'],
  ['UTC', 'ja', 'JP', 'ja-JP', 'JPY'],
  ['UTC', 'es-419', undefined, 'es', undefined],
])('a browser in %s that speaks %s is in %s', (timeZone, language, country, locale, currency) => {
  expect(proposalFor(timeZone, language)).toEqual({ timeZone, country, locale, currency });
});
