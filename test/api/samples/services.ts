import { FRONT_DESK, MANAGER, TEAM } from './roles.ts';

const DETAILS = { name: 'Follow-up', durationMinutes: 30, price: 4500 };
const byId = async ({ practitioner }) => ({
  id: (await practitioner.post('services', DETAILS)).id,
});

export default {
  'GET services': { roles: FRONT_DESK },
  'POST services': {
    roles: FRONT_DESK,
    input: ({ practitioner }) => ({ ...DETAILS, practitionerIds: [practitioner.id] }),
  },
  'GET services/:id': { roles: FRONT_DESK, input: byId },
  'PATCH services/:id': {
    roles: FRONT_DESK,
    input: async (clinic) => ({ ...(await byId(clinic)), price: 5000 }),
  },
  'GET service-categories': { roles: FRONT_DESK },
  'GET practitioners/:id/services': {
    roles: TEAM,
    input: ({ practitioner }) => ({ id: practitioner.id }),
  },
  'PUT practitioners/:id/services': {
    roles: MANAGER,
    input: async (clinic) => ({
      id: clinic.practitioner.id,
      serviceIds: [(await byId(clinic)).id],
    }),
  },
};
