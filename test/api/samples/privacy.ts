import { FRONT_DESK, PRACTITIONER } from './roles.ts';

const aClient = async ({ practitioner }) => ({
  id: (await practitioner.post('clients', { firstName: 'Ada' })).id,
});

export default {
  'POST clients/:id/merge': {
    roles: FRONT_DESK,
    input: async (clinic) => ({
      ...(await aClient(clinic)),
      duplicateId: (await aClient(clinic)).id,
    }),
  },
  'GET clients/:id/merged': { roles: FRONT_DESK, input: aClient },
  'GET clients/:id/access-log': { roles: PRACTITIONER, input: aClient },
  'GET clients/:id/record.zip': { roles: PRACTITIONER, input: aClient },
  'GET clients/:id/fhir': { roles: PRACTITIONER, input: aClient },
  'GET clients/:id/erasure': { roles: PRACTITIONER, input: aClient },
  'POST clients/:id/erasure': { roles: PRACTITIONER, input: aClient },
};
