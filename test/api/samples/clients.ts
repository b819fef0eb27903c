import { FRONT_DESK } from './roles.ts';

const newClient = ({ practitioner }) => practitioner.post('clients', { firstName: 'Zoë' });
const byId = async (clinic) => ({ id: (await newClient(clinic)).id });

const twoClients = async (clinic) => ({
  clientIds: [(await byId(clinic)).id, (await byId(clinic)).id],
});
const newField = () => ({
  name: `Side ${crypto.randomUUID().slice(0, 8)}`,
  kind: 'CHOICE',
  choices: ['Left', 'Right'],
});

export default {
  'GET clients/similar': { roles: FRONT_DESK, input: () => ({ firstName: 'Zoë' }) },
  'GET clients/duplicates': { roles: FRONT_DESK },
  'POST clients/duplicates/dismiss': { roles: FRONT_DESK, input: twoClients },
  'GET client-tags': { roles: FRONT_DESK },
  'POST client-tags': {
    roles: FRONT_DESK,
    input: async (clinic) => ({ ...(await twoClients(clinic)), tag: 'Runner' }),
  },
  'GET client-fields': { roles: FRONT_DESK },
  'POST client-fields': { roles: FRONT_DESK, input: newField },
  'PATCH client-fields/:id': {
    roles: FRONT_DESK,
    input: async ({ practitioner }) => ({
      id: (await practitioner.post('client-fields', newField())).id,
      archived: true,
    }),
  },
  'GET clients': { roles: FRONT_DESK },
  'POST clients': { roles: FRONT_DESK, input: () => ({ firstName: 'Ada' }) },
  'GET clients/:id': { roles: FRONT_DESK, input: byId },
  'PATCH clients/:id': {
    roles: FRONT_DESK,
    input: async (clinic) => ({ ...(await byId(clinic)), city: 'Bath' }),
  },
};
