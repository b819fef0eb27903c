import * as z from 'zod';
import { OperatorError } from '../operator-error.ts';

const RELAY_URL = /^turns?:([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?(\?transport=(udp|tcp))?$/i;

export const TurnVariables = z.object({
  TURN_URLS: z
    .string()
    .transform((list) => list.split(',').map((url) => url.trim()))
    .refine(
      (urls) => urls.every((url) => RELAY_URL.test(url)),
      'Must be addresses such as turn:relay.example.com:3478, separated by commas',
    )
    .optional(),
  TURN_SECRET: z.string().optional(),
});

/** The relay for video calls. `secret` is coturn's `static-auth-secret`. */
export interface TurnSettings {
  urls: string[];
  secret: string;
}

export function turnSettings({
  TURN_URLS: urls,
  TURN_SECRET: secret,
}: z.output<typeof TurnVariables>): TurnSettings | undefined {
  if (urls && secret) return { urls, secret };
  if (!urls && !secret) return undefined;
  throw new OperatorError(
    `Check the settings. A relay for video calls also needs ${urls ? 'TURN_SECRET' : 'TURN_URLS'}.`,
  );
}
