import { newEmail } from '../../support/clinic.ts';
import { FRONT_DESK, PORTAL, PRACTITIONER, PUBLIC } from './roles.ts';

/** A video appointment whose call is open. */
async function underWay({ practitioner }, self) {
  const video = { name: 'By video', durationMinutes: 60, price: 0, mode: 'VIDEO' };
  const client = { firstName: 'Ada', email: newEmail('client') };
  const { id } = await practitioner.post('appointments', {
    clientId: self.clientId ?? (await practitioner.post('clients', client)).id,
    practitionerId: practitioner.id,
    serviceId: (await practitioner.post('services', video)).id,
    start: new Date().toISOString(),
    squeezeIn: true,
  });
  return { id };
}

export default {
  'GET appointments/:id/call': { roles: PRACTITIONER, input: underWay },
  'POST appointments/:id/call/pass': { roles: PRACTITIONER, input: underWay },
  'POST appointments/:id/call/invitation': { roles: FRONT_DESK, input: underWay },
  'GET calls/waiting': { roles: FRONT_DESK },
  'GET portal/appointments/:id/call': { roles: PORTAL, input: underWay },
  'POST portal/appointments/:id/call/pass': { roles: PORTAL, input: underWay },
  'POST portal/call': { roles: PUBLIC },
  'POST portal/call/pass': { roles: PUBLIC },

  'GET offers': { roles: FRONT_DESK },
  'GET offers/settings': { roles: FRONT_DESK },
  'PUT offers/settings': { roles: FRONT_DESK, input: () => ({ makesOffers: true }) },
  'GET portal/offers': { roles: PORTAL, input: (_clinic, { clientId }) => ({ clientId }) },
  'POST portal/offer': { roles: PUBLIC },
  'POST portal/offer/accept': { roles: PUBLIC },
  'POST portal/offer/decline': { roles: PUBLIC },
};
