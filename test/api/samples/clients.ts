import { FRONT_DESK } from './roles.ts';

const newClient = ({ practitioner }) => practitioner.post('clients', { firstName: 'Zoë' });
const byId = async (clinic) => ({ id: (await newClient(clinic)).id });

export default {
  'GET clients': { roles: FRONT_DESK },
  'POST clients': { roles: FRONT_DESK, input: () => ({ firstName: 'Ada' }) },
  'GET clients/:id': { roles: FRONT_DESK, input: byId },
  'PATCH clients/:id': {
    roles: FRONT_DESK,
    input: async (clinic) => ({ ...(await byId(clinic)), city: 'Bath' }),
  },
};
