import { getCountries } from 'libphonenumber-js';

/** Countries in which more than their first language is widely written. */
const FURTHER =
  `ca-ES de-BE de-LU en-IN es-US eu-ES fr-BE fr-CA fr-CH ga-IE gl-ES it-CH ms-SG sv-FI cy-GB
  af-ZA`.split(/\s+/);

const NAMES = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' });

/** Each country's first language, English as it is written there, and the clinic's own choice. */
export function localeOptions(chosen?: string): { value: string; label: string }[] {
  const usual = getCountries().flatMap((region) => [
    `${new Intl.Locale('und', { region }).maximize().language}-${region}`,
    `en-${region}`,
  ]);
  const known = Intl.DateTimeFormat.supportedLocalesOf([...usual, ...FURTHER]);
  return [...new Set(chosen ? [...known, chosen] : known)]
    .map((value) => ({ value, label: NAMES.of(value) ?? value }))
    .sort((a, b) => a.label.localeCompare(b.label));
}
