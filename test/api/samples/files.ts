import { withFile } from '../../support/caller.ts';
import { PNG } from '../../support/pictures.ts';
import { FRONT_DESK } from './roles.ts';

const aClient = async ({ practitioner }) => ({
  id: (await practitioner.post('clients', { firstName: 'Ada' })).id,
});
async function aFile(clinic) {
  const card = withFile('card.png', PNG, { clinical: false });
  return {
    id: (await clinic.practitioner.post(`clients/${(await aClient(clinic)).id}/files`, card)).id,
  };
}

export default {
  'GET clients/:id/files': { roles: FRONT_DESK, input: aClient },
  'POST clients/:id/files': {
    roles: FRONT_DESK,
    input: async (clinic) => ({ ...(await aClient(clinic)), file: ['scan.png', PNG] }),
  },
  'PATCH files/:id': { roles: FRONT_DESK, input: aFile },
  'GET files/:id/link': { roles: FRONT_DESK, input: aFile },
};
