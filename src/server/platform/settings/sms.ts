import * as z from 'zod';
import { OperatorError } from '../operator-error.ts';

export const SmsVariables = z.object({
  TWILIO_ACCOUNT_SID: z
    .string()
    .regex(/^AC\w+$/, 'Must be the account’s SID, which starts with AC')
    .optional(),
  TWILIO_AUTH_TOKEN: z.string().optional(),
  TWILIO_FROM: z.string().optional(),
  TWILIO_BASE_URL: z
    .url({ protocol: /^https?$/, error: 'Must start with http:// or https://' })
    .optional(),
});

export interface SmsSettings {
  accountSid: string;
  authToken: string;
  /** A phone number, a sender's name, or the SID of a messaging service. */
  from: string;
  baseUrl: string;
}

export function smsSettings(given: z.output<typeof SmsVariables>): SmsSettings | undefined {
  const needed = ['TWILIO_ACCOUNT_SID', 'TWILIO_AUTH_TOKEN', 'TWILIO_FROM'] as const;
  const missing = needed.filter((name) => !given[name]);
  if (missing.length === needed.length) return undefined;
  if (missing.length > 0) {
    throw new OperatorError(`Check the settings. SMS also needs ${missing.join(', ')}.`);
  }
  return {
    accountSid: given.TWILIO_ACCOUNT_SID!,
    authToken: given.TWILIO_AUTH_TOKEN!,
    from: given.TWILIO_FROM!,
    baseUrl: given.TWILIO_BASE_URL?.replace(/\/+$/, '') ?? 'https://api.twilio.com',
  };
}
