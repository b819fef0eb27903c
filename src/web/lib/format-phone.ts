import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js';

/** A number as it is dialled from the clinic's country. One that is not understood stays as typed. */
export function formatPhone(phone: string, country: string | null): string {
  const home = country && isSupportedCountry(country) ? country : undefined;
  const parsed = parsePhoneNumberFromString(phone, { defaultCountry: home, extract: false });
  if (!parsed?.isPossible()) return phone;
  return (parsed.country ?? parsed.getPossibleCountries()[0] ?? home) === home
    ? parsed.formatNational()
    : parsed.formatInternational();
}
