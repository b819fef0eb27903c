import * as z from 'zod';

export const SmsVariables = z.object({});

export type SmsSettings = object;

export function smsSettings(_given: object): SmsSettings | undefined {
  return undefined;
}
