import { MANAGER, TEAM } from './roles.ts';

export default {
  'GET clinic': { roles: [...TEAM, 'pending MANAGER'] },
  'PATCH clinic': {
    roles: [...MANAGER, 'pending MANAGER'],
    input: () => ({ phone: '0117 496 0000' }),
  },
  'GET team': { roles: MANAGER },
  'PATCH team/:id': { roles: MANAGER, input: ({ staff }) => ({ id: staff.id, active: true }) },
  'GET practitioners': { roles: TEAM },
};
