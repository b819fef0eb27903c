import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import { requiredText } from './fields.ts';

const behindLink = {
  permission: 'public',
  input: z.object({ token: requiredText(200) }),
  output: z.object({ subscribed: z.boolean() }),
} as const;

export const readSubscription = endpoint({
  ...behindLink,
  method: 'POST',
  path: 'portal/subscription',
  summary: 'Whether the address that a group mail went to still gets them; changes nothing',
});

export const unsubscribe = endpoint({
  ...behindLink,
  method: 'POST',
  path: 'portal/subscription/end',
  summary: 'Withdraw the consent to marketing of the clients at that address',
});
