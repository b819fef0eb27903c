import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import { clearable, Email, Id, Nothing, Percent, requiredText, text, Version } from './fields.ts';

function isKnownToIntl(locale: string | undefined, timeZone?: string): boolean {
  try {
    new Intl.DateTimeFormat(locale, { timeZone });
    return locale === undefined || Intl.DateTimeFormat.supportedLocalesOf(locale).length > 0;
  } catch {
    return false;
  }
}

const TimeZone = requiredText(60).refine(
  (zone) => /^[a-z]/i.test(zone) && isKnownToIntl(undefined, zone),
  'Use a zone name such as Europe/London',
);
const Locale = requiredText(35).refine(
  (locale) => isKnownToIntl(locale),
  'Use a locale such as en-GB',
);
const Currency = requiredText(3)
  .toUpperCase()
  .refine((code) => Intl.supportedValuesOf('currency').includes(code), 'Use a code such as EUR');

const MINUTES_IN_30_DAYS = 30 * 24 * 60;

const ClinicRules = z.object({
  pricesIncludeTax: z.boolean(),
  defaultTaxRate: Percent,
  slotStepMinutes: z.int().min(5).max(120),
  lateCancellationMinutes: z.int().min(0).max(MINUTES_IN_30_DAYS),
  bookingNoticeMinutes: z.int().min(0).max(MINUTES_IN_30_DAYS),
  bookingHorizonDays: z.int().min(1).max(730),
});

export const Clinic = ClinicRules.extend({
  id: Id,
  name: z.string(),
  timeZone: z.string().nullable(),
  currency: z.string().nullable(),
  country: z.string().nullable(),
  address: z.string().nullable(),
  locale: z.string().nullable(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  /** Name, time zone, currency, country and address are all there. */
  complete: z.boolean(),
  /** For a manager only. */
  joinCode: z.string().optional(),
  version: Version,
});
export type Clinic = z.output<typeof Clinic>;

export const readClinic = endpoint({
  method: 'GET',
  path: 'clinic',
  summary: 'The clinic’s details and rules',
  permission: 'clinic.read',
  input: Nothing,
  output: Clinic,
  reads: ['clinic'],
});

export const updateClinic = endpoint({
  method: 'PATCH',
  path: 'clinic',
  summary: 'Change the clinic’s details and rules',
  permission: 'clinic.write',
  input: ClinicRules.extend({
    name: requiredText(200),
    timeZone: TimeZone,
    currency: Currency,
    country: requiredText(100),
    address: requiredText(500),
    locale: Locale,
    phone: clearable(text(40)),
    email: clearable(Email),
    version: Version,
  }).partial(),
  output: Clinic,
  changes: ['clinic'],
});
