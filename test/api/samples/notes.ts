import { FRONT_DESK, PRACTITIONER } from './roles.ts';

const roles = PRACTITIONER;
const TEMPLATE = { name: 'Class note', sections: [{ heading: 'Exercises' }] };
const client = async ({ practitioner }) => ({
  id: (await practitioner.post('clients', { firstName: 'Ada' })).id,
});
const draft = async (clinic) => {
  const { id } = await client(clinic);
  return { id: (await clinic.practitioner.post(`clients/${id}/notes`, { text: 'Better.' })).id };
};

export default {
  'GET clients/:id/notes': { roles, input: client },
  'POST clients/:id/notes': {
    roles,
    input: async (clinic) => ({ ...(await client(clinic)), text: 'Better.' }),
  },
  'POST clients/:id/notes/start': { roles, input: client },
  'GET notes/:id': { roles, input: draft },
  'PATCH notes/:id': {
    roles,
    input: async (clinic) => ({ ...(await draft(clinic)), text: 'Much better.' }),
  },
  'DELETE notes/:id': { roles, input: draft },
  'POST notes/:id/take-over': {
    roles,
    async input(clinic) {
      const leaver = await clinic.hire('PRACTITIONER');
      const left = await draft({ practitioner: leaver });
      const { membershipId } = await leaver.get('auth/me');
      await clinic.manager.patch(`team/${membershipId}`, { active: false });
      return left;
    },
  },
  'POST notes/:id/sign': { roles, input: draft },
  'POST notes/:id/amendments': {
    roles,
    async input(clinic) {
      const { id } = await draft(clinic);
      await clinic.practitioner.post(`notes/${id}/sign`);
      return { id, text: 'The left knee, not the right.' };
    },
  },
  'GET notes/:id/pdf': { roles, input: draft },
  'GET note-draft-key': { roles: FRONT_DESK },
  'GET note-templates': { roles },
  'POST note-templates': { roles, input: () => TEMPLATE },
  'PATCH note-templates/:id': {
    roles,
    input: async ({ practitioner }) => ({
      id: (await practitioner.post('note-templates', TEMPLATE)).id,
      archived: true,
    }),
  },
};
