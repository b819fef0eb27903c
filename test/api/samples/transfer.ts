import { withFile } from '../../support/caller.ts';
import { zip } from '../../support/record-files.ts';
import { FRONT_DESK, PRACTITIONER } from './roles.ts';

const file = ['clients.csv', 'First name,Last name\nInes,Marchetti\n'];

// Every import starts a thread, so one for each clinic serves all the requests.
const imports = new Map();
async function byId({ id, practitioner }) {
  if (!imports.has(id))
    imports.set(id, await practitioner.post('imports/clients', withFile(...file)));
  return { id: imports.get(id).id };
}

const KINDS = {
  services: [FRONT_DESK, 'Name,Duration,Price\nTaping,15,12\n'],
  cases: [FRONT_DESK, 'Client,Complaint\nInes Marchetti,Knee\n'],
  appointments: [FRONT_DESK, 'Client,Start\nInes Marchetti,2020-03-02 09:00\n'],
  notes: [PRACTITIONER, 'Client,Date,Text\nInes Marchetti,2020-03-02,Better\n'],
  balances: [PRACTITIONER, 'Client,Balance\nInes Marchetti,40\n'],
  vouchers: [FRONT_DESK, 'Code,Balance\nWINTER-7,25\n'],
  attachments: [PRACTITIONER, await zip({ '7/scan.txt': 'A scan' })],
};
const otherKinds = Object.entries(KINDS).flatMap(([kind, [roles, content]]) =>
  [`POST imports/${kind}`, `POST imports/${kind}/preview`].map((name) => [
    name,
    { roles, input: () => ({ file: [kind, content] }) },
  ]),
);

export default {
  ...Object.fromEntries(otherKinds),
  'GET imports/:id/overlaps': { roles: FRONT_DESK, input: byId },
  'POST imports/clients/preview': { roles: FRONT_DESK, input: () => ({ file }) },
  'POST imports/clients': { roles: FRONT_DESK, input: () => ({ file }) },
  'GET imports': { roles: FRONT_DESK },
  'GET imports/:id': { roles: FRONT_DESK, input: byId },
  'GET imports/:id/problems': { roles: FRONT_DESK, input: byId },
  'GET imports/:id/problems.csv': { roles: FRONT_DESK, input: byId },
  'GET imports/:id/kept': { roles: FRONT_DESK, input: byId },
  'POST imports/:id/undo': { roles: FRONT_DESK, input: byId },
  'GET exports/clients.csv': { roles: PRACTITIONER },
  'GET exports/clients.xlsx': { roles: PRACTITIONER },
};
