import { getCountries } from 'libphonenumber-js';

/** Currencies of several countries, or whose code does not start with the country's. */
const USERS_OF: Record<string, string> = {
  EUR: 'AD AT AX BE BG BL CY DE EE ES FI FR GF GP GR HR IE IT LT LU LV MC ME MF MQ MT NL PM PT RE SI SK SM VA XK YT',
  USD: 'AS BQ EC FM GU MH MP PR PW SV TC TL VG VI',
  GBP: 'GG IM JE',
  CHF: 'LI',
  DKK: 'FO GL',
  XAF: 'CF CG CM GA GQ TD',
  XCD: 'AG AI DM GD KN LC MS VC',
  XOF: 'BF BJ CI GW ML NE SN TG',
  XPF: 'NC PF WF',
};

/** Each of these starts with its country's code. */
const NATIONAL =
  `AED ALL AMD ARS AUD AZN BAM BBD BDT BHD BMD BND BOB BRL BSD BWP BYN CAD CHF CLP CNY
  COP CRC CZK DKK DOP DZD EGP ETB FJD GBP GEL GHS GIP GTQ HKD HNL HUF IDR ILS INR IQD IRR ISK JMD JOD
  JPY KES KGS KHR KRW KWD KYD KZT LBP LKR MAD MDL MKD MNT MOP MUR MVR MXN MYR MZN NAD NGN NIO NOK NPR
  NZD OMR PAB PEN PHP PKR PLN PYG QAR RON RSD RUB RWF SAR SEK SGD THB TND TRY TTD TWD TZS UAH UGX USD
  UYU UZS VES VND ZAR ZMW`.split(/\s+/);

function currencyOf(country: string): string | undefined {
  const shared = Object.keys(USERS_OF).find((code) => USERS_OF[code]?.split(' ').includes(country));
  return shared ?? NATIONAL.find((code) => code.startsWith(country));
}

/** Engines have this as a method, as a property, or not at all. */
function zonesOf(country: string): string[] {
  const locale: Intl.Locale & { getTimeZones?: () => string[] | undefined; timeZones?: string[] } =
    new Intl.Locale('und', { region: country });
  return locale.getTimeZones?.() ?? locale.timeZones ?? [];
}

export type Proposal = Record<'timeZone' | 'locale' | 'country' | 'currency', string | undefined>;

/** A new clinic's likely settings. The zone tells the country: many browsers say en-US anywhere. */
export function proposalFor(timeZone: string, browserLanguage: string): Proposal {
  const { language, region } = new Intl.Locale(browserLanguage).maximize();
  const countries = getCountries();
  const country =
    countries.find((code) => zonesOf(code).includes(timeZone)) ??
    countries.find((code) => code === region);
  return {
    timeZone,
    country,
    locale: country ? `${language}-${country}` : language,
    currency: country && currencyOf(country),
  };
}
