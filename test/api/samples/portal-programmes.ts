import { withFile } from '../../support/caller.ts';
import { portalClient } from '../../support/portal.ts';
import { PORTAL, PRACTITIONER, PUBLIC } from './roles.ts';

/** Earlier ones are declined, since only a few may be open. */
async function asking({ practitioner }, self) {
  const { clientId } = self;
  const { items } = await practitioner.get('programme-requests', { clientId, status: 'NEW' });
  for (const { id } of items) {
    await practitioner.post(`programme-requests/${id}/decline`, { reason: 'Come and see us' });
  }
  return { clientId, description: 'My knee hurts on stairs' };
}
const aRequest = async (clinic, self) =>
  (await self.post('portal/programme-requests', await asking(clinic, self))).id;
const ofSelf = (_clinic, { clientId }) => ({ clientId });

export default {
  'GET portal/programmes': { roles: PORTAL, input: ofSelf },
  'GET portal/exercises': { roles: PORTAL, input: () => ({ search: 'knee', region: 'KNEE' }) },
  'GET portal/exercises/:id': {
    roles: PORTAL,
    input: async ({ practitioner }) => ({
      id: (await practitioner.post('exercises', { name: 'Wall sit' })).id,
    }),
  },
  'GET portal/programme-requests': { roles: PORTAL, input: ofSelf },
  'POST portal/programme-requests': { roles: PORTAL, input: asking },
  'POST portal/programme-requests/:id/video': {
    roles: PORTAL,
    input: async (clinic, self) => ({
      id: await aRequest(clinic, self),
      file: ['knee.mp4', 'no video'],
    }),
  },
  'GET programme-requests/:id/video': {
    roles: PRACTITIONER,
    async input(clinic) {
      const self = await portalClient(clinic.site, clinic);
      const id = await aRequest(clinic, self);
      await self.post(`portal/programme-requests/${id}/video`, withFile('knee.mp4', 'no video'));
      return { id };
    },
  },
  'GET portal/clinics/:id/manifest': { roles: PUBLIC },
  'GET portal/clinics/:id/icons/:size': { roles: PUBLIC },
};
