import type { Permission } from './permissions.ts';

/**
 * A topic names a kind of data. An endpoint says which it `reads` or `changes`; from that, the
 * server announces a change to those with the permission here, and screens refetch.
 */
export const TOPICS = {
  account: 'account',
  devices: 'account',
  clinic: 'account',
  team: 'account',
  schedule: 'practitioners.read',
  services: 'services.names',
  clients: 'clients.read',
  imports: 'clients.import',
  diary: 'diary.read',
  'wait-list': 'diary.read',
  feed: 'diary.feed',
  contacts: 'clients.read',
  'client-fields': 'clients.read',
  recalls: 'clients.read',
  cases: 'clients.read',
  files: 'clients.read',
  forms: 'clients.read',
  notes: 'clinical.read',
  letters: 'clinical.read',
  outcomes: 'clinical.read',
  billing: 'check-out',
  'billing-settings': 'clinic.read',
  vouchers: 'vouchers.read',
  library: 'library.read',
  programmes: 'programmes.read',
  'portal-access': 'clients.read',
  logs: 'programmes.read',
  messages: 'messages',
  // Staff hear of it for the list of those whom no reminder reached.
  email: 'diary.read',
  'automatic-mail': 'automatic-mail',
  calls: 'diary.read',
  dashboard: 'dashboard',
  'api-tokens': 'api-tokens',
  webhooks: 'webhooks',
} as const satisfies Record<string, Permission>;

export type Topic = keyof typeof TOPICS;

/** What the server sends on the live connection. */
export type LiveMessage = { type: 'ready' } | { type: 'changed'; topics: Topic[] };

/** The close code that tells the browser to renew its access token before it reconnects. */
export const LIVE_NOT_SIGNED_IN = 4401;
