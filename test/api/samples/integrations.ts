import { PASSWORD } from '../../support/clinic.ts';
import { FRONT_DESK, MANAGER, TEAM } from './roles.ts';

const PRACTITIONER = ['PRACTITIONER'];
const TOKEN = { name: 'Script', scopes: ['clients:read'], currentPassword: PASSWORD };

// No sample raises this event. Without a receiver, the test event goes to the server under test.
const details = ({ site }) => ({
  name: 'Books',
  url: site.receiver?.url ?? `${site.url}/healthz`,
  events: ['appointment.deleted'],
});
const addWebhook = async (clinic) => ({
  id: (await clinic.manager.post('webhooks', details(clinic))).id,
});
// A clinic has room for few webhooks, so these share one.
const byId = { roles: MANAGER, input: (clinic) => (clinic.webhook ??= addWebhook(clinic)) };

export default {
  'GET api-tokens': { roles: TEAM },
  'POST api-tokens': { roles: TEAM, input: () => TOKEN },
  'DELETE api-tokens/:id': {
    roles: TEAM,
    input: async ({ practitioner, staff }, self) => ({
      id: (await (self === staff ? staff : practitioner).post('api-tokens', TOKEN)).id,
    }),
  },
  'GET webhooks': { roles: MANAGER },
  'POST webhooks': { roles: MANAGER, input: details },
  'GET webhooks/:id': byId,
  'PATCH webhooks/:id': byId,
  'DELETE webhooks/:id': { roles: MANAGER, input: addWebhook },
  'POST webhooks/:id/secret': byId,
  'POST webhooks/:id/test': byId,
  'GET webhooks/:id/deliveries': byId,
  'POST webhooks/:id/retry': byId,

  'GET exports/team': { roles: MANAGER },
  'GET exports/services': { roles: FRONT_DESK },
  'GET exports/exercises': { roles: FRONT_DESK },
  'GET exports/appointments': { roles: PRACTITIONER },
  'GET exports/wait-list': { roles: PRACTITIONER },
  'GET exports/recalls': { roles: PRACTITIONER },
  'GET exports/contacts': { roles: PRACTITIONER },
  'GET exports/products': { roles: PRACTITIONER },
  'GET exports/payers': { roles: PRACTITIONER },
  'GET exports/uninvoiced': { roles: PRACTITIONER },
  'GET exports/programme-requests': { roles: PRACTITIONER },
  'GET exports/programmes': { roles: PRACTITIONER },
};
