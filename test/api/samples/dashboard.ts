import { FRONT_DESK, MANAGER, PRACTITIONER, TEAM } from './roles.ts';

const aClient = async ({ practitioner }) => ({
  clientId: (await practitioner.post('clients', { firstName: 'Ada' })).id,
});

export default {
  'GET attention': { roles: PRACTITIONER },
  'PUT attention/:clientId/snooze': {
    roles: PRACTITIONER,
    input: async (clinic) => ({ ...(await aClient(clinic)), days: 7, marks: ['exercises'] }),
  },
  'DELETE attention/:clientId/snooze': { roles: PRACTITIONER, input: aClient },
  'GET dashboard/day': { roles: FRONT_DESK },
  'GET dashboard/gaps': { roles: FRONT_DESK },
  'GET dashboard/week': { roles: MANAGER, input: () => ({ from: '2027-03-01' }) },
  'GET dashboard/health': { roles: MANAGER },
  'GET dashboard/set-up': { roles: TEAM },
};
