import { withFile } from '../../support/caller.ts';
import { FRONT_DESK } from './roles.ts';

const file = ['clients.csv', 'First name,Last name\nInes,Marchetti\n'];

// Every import starts a thread, so one for each clinic serves all the requests.
const imports = new Map();
async function byId({ id, practitioner }) {
  if (!imports.has(id))
    imports.set(id, await practitioner.post('imports/clients', withFile(...file)));
  return { id: imports.get(id).id };
}

export default {
  'POST imports/clients/preview': { roles: FRONT_DESK, input: () => ({ file }) },
  'POST imports/clients': { roles: FRONT_DESK, input: () => ({ file }) },
  'GET imports': { roles: FRONT_DESK },
  'GET imports/:id': { roles: FRONT_DESK, input: byId },
  'GET imports/:id/problems': { roles: FRONT_DESK, input: byId },
  'GET imports/:id/problems.csv': { roles: FRONT_DESK, input: byId },
  'GET imports/:id/kept': { roles: FRONT_DESK, input: byId },
  'POST imports/:id/undo': { roles: FRONT_DESK, input: byId },
  'GET exports/clients.csv': { roles: ['PRACTITIONER'] },
};
