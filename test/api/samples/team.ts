import { withFile } from '../../support/caller.ts';
import { newEmail } from '../../support/clinic.ts';
import { PNG } from '../../support/pictures.ts';
import { MANAGER, PUBLIC, TEAM } from './roles.ts';

const OWNER = [...MANAGER, 'pending MANAGER'];
const file = ['picture.png', PNG];
const ofStaff =
  (more = {}) =>
  ({ staff }) => ({ id: staff.id, ...more });
const invitee = () => ({ email: newEmail(), role: 'STAFF' });
const invited = async ({ manager }) => ({ id: (await manager.post('invitations', invitee())).id });

export default {
  'GET clinic': { roles: [...TEAM, 'pending MANAGER'] },
  'PATCH clinic': { roles: OWNER, input: () => ({ phone: '0117 496 0000' }) },
  'POST clinic/join-code': { roles: MANAGER },
  'GET clinic/logo': { roles: [...TEAM, 'pending MANAGER'], refusal: 404 },
  'PUT clinic/logo': {
    roles: OWNER,
    input: () => ({ file: ['notes.txt', 'Not a picture'] }),
    refusal: 400,
  },
  'DELETE clinic/logo': { roles: OWNER },

  'GET team': { roles: MANAGER },
  'GET team/:id': { roles: MANAGER, input: ofStaff() },
  'PATCH team/:id': { roles: MANAGER, input: ofStaff({ active: true }) },
  'POST team/:id/roles': { roles: MANAGER, input: ofStaff({ role: 'STAFF' }) },
  // To oneself, because a handover that succeeded would end the walk's manager.
  'POST team/:id/hand-over': {
    roles: MANAGER,
    input: ({ manager }) => ({ id: manager.id }),
    refusal: 409,
  },
  'GET team/:id/photo': {
    roles: TEAM,
    async input({ manager, staff }) {
      await manager.put(`team/${staff.id}/photo`, withFile(...file));
      return { id: staff.id };
    },
  },
  'PUT team/:id/photo': { roles: MANAGER, input: ofStaff({ file }) },
  'DELETE team/:id/photo': { roles: MANAGER, input: ofStaff() },
  'GET practitioners': { roles: TEAM },

  'GET invitations': { roles: MANAGER },
  'POST invitations': { roles: MANAGER, input: invitee },
  'POST invitations/:id/resend': { roles: MANAGER, input: invited },
  'DELETE invitations/:id': { roles: MANAGER, input: invited },
  'POST auth/invitation': { roles: PUBLIC },
  'POST auth/invitation/accept': { roles: PUBLIC },

  'GET audit-log': { roles: MANAGER },
  'GET exports/audit-log': { roles: MANAGER },
};
