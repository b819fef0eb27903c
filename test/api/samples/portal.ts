import { newEmail } from '../../support/clinic.ts';
import { FRONT_DESK, PORTAL, PUBLIC } from './roles.ts';

const aClient = async ({ practitioner }) => ({
  id: (await practitioner.post('clients', { firstName: 'Ada', email: newEmail() })).id,
});

export default {
  'GET portal/clinic': { roles: PUBLIC },
  'GET portal/clinics/:id/logo': { roles: PUBLIC },
  'POST portal/auth/code': { roles: PUBLIC },
  'POST portal/auth/verify': { roles: PUBLIC },
  'POST portal/auth/link': { roles: PUBLIC },
  'POST portal/auth/refresh-token': { roles: PUBLIC },
  'POST portal/auth/logout': { roles: PUBLIC },
  'GET portal/me': { roles: PORTAL },
  'GET clients/:id/portal-access': { roles: FRONT_DESK, input: aClient },
  'POST clients/:id/portal-invitation': { roles: FRONT_DESK, input: aClient },
  'DELETE clients/:id/portal-access/:loginId': {
    roles: FRONT_DESK,
    async input(clinic) {
      const { id } = await aClient(clinic);
      const { items } = await clinic.practitioner.post(`clients/${id}/portal-invitation`);
      return { id, loginId: items[0].loginId };
    },
  },
};
