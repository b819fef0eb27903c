import { FRONT_DESK, PRACTITIONER, PUBLIC } from './roles.ts';

const FORM = { name: 'Sleep', questions: [{ id: 'a', kind: 'YES_NO', label: 'Do you sleep?' }] };
const client = async ({ practitioner }) => ({
  id: (await practitioner.post('clients', { firstName: 'Ada' })).id,
});
const template = async ({ practitioner }) => ({
  id: (await practitioner.post('form-templates', FORM)).id,
});
const toSend = async (clinic) => ({
  ...(await client(clinic)),
  templateId: (await template(clinic)).id,
});
async function send(clinic) {
  const { id, templateId } = await toSend(clinic);
  return clinic.practitioner.post(`clients/${id}/forms`, { templateId });
}
const sent = async (clinic) => ({ id: (await send(clinic)).id });

export default {
  'GET form-templates': { roles: FRONT_DESK },
  'GET form-templates/:id': { roles: FRONT_DESK, input: template },
  'POST form-templates': { roles: PRACTITIONER, input: () => FORM },
  'PATCH form-templates/:id': { roles: PRACTITIONER, input: template },
  'GET clients/:id/forms': { roles: FRONT_DESK, input: client },
  'POST clients/:id/forms': { roles: FRONT_DESK, input: toSend },
  'POST forms/:id/resend': { roles: FRONT_DESK, input: sent },
  'DELETE forms/:id': { roles: FRONT_DESK, input: sent },
  'GET clients/:id/filled-forms': { roles: PRACTITIONER, input: client },
  'GET forms/:id/pdf': {
    roles: PRACTITIONER,
    async input(clinic) {
      const { id, link } = await send(clinic);
      await clinic.practitioner.post('portal/form/submit', {
        token: link.split('#')[1],
        answers: [],
      });
      return { id };
    },
  },
  'POST portal/form': { roles: PUBLIC },
  'POST portal/form/submit': { roles: PUBLIC },
};
