import * as z from 'zod';
import { LIMITS } from '../limits.ts';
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
  onlineBooking: z.boolean(),
  bookingNoticeMinutes: z.int().min(0).max(MINUTES_IN_30_DAYS),
  bookingHorizonDays: z.int().min(1).max(730),
  /** A record cannot be erased for this long after its last entry, nor before the client is this old. */
  retentionYears: z.int().min(0).max(100),
  retentionUntilAge: z.int().min(0).max(100),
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
  /** Changes with the logo; null without one. */
  logoId: z.string().nullable(),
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

export const replaceJoinCode = endpoint({
  method: 'POST',
  path: 'clinic/join-code',
  summary: 'Replace the join code; the old one stops working',
  permission: 'team.manage',
  input: Nothing,
  output: Clinic,
  message: 'The join code is replaced',
  changes: ['clinic'],
});

export const readLogo = endpoint({
  method: 'GET',
  path: 'clinic/logo',
  summary: 'The clinic’s logo',
  permission: 'clinic.read',
  input: Nothing,
  output: Nothing,
  download: 'image/*',
});

export const setLogo = endpoint({
  method: 'PUT',
  path: 'clinic/logo',
  summary: 'Set the clinic’s logo: PNG, JPEG or WebP',
  permission: 'clinic.write',
  input: Nothing,
  output: Nothing,
  upload: { maxBytes: LIMITS.pictureBytes },
  changes: ['clinic'],
});

export const removeLogo = endpoint({
  method: 'DELETE',
  path: 'clinic/logo',
  summary: 'Remove the clinic’s logo',
  permission: 'clinic.write',
  input: Nothing,
  output: Nothing,
  changes: ['clinic'],
});
