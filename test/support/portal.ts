import { caller } from './caller.ts';
import { newEmail } from './clinic.ts';
import { nextMail } from './outbox.ts';

export const linkIn = ({ text }) => new URL(/\S+\/portal\/sign-in\S+/.exec(text)[0]);

/** Invites an address to a client's portal, and follows the link. */
export async function portalLogin(site, { practitioner }, clientId, email = newEmail('client')) {
  await practitioner.post(`clients/${clientId}/portal-invitation`, { email });
  const token = linkIn(await nextMail(site, email, /invites you/)).hash.slice(1);
  const tokens = await caller(site).post('portal/auth/link', { token });
  return Object.assign(caller(site, tokens, 'portal/auth/refresh-token'), { email, clientId });
}

/** A new client, signed in: a caller that also knows its `email` and `clientId`. */
export async function portalClient(site, clinic, details = {}) {
  const client = await clinic.practitioner.post('clients', {
    firstName: 'Ada',
    lastName: 'Okafor',
    email: newEmail('client'),
    ...details,
  });
  return portalLogin(site, clinic, client.id, client.email);
}
