import { FRONT_DESK } from './roles.ts';

const newClient = ({ practitioner }) => practitioner.post('clients', { firstName: 'Zoë' });
const ofClient = async (clinic) => ({ clientId: (await newClient(clinic)).id });
const DOCTOR = { kind: 'DOCTOR', name: 'Dr Rao' };
const contact = async ({ practitioner }) => ({
  id: (await practitioner.post('contacts', DOCTOR)).id,
});
const PARENT = { relationship: 'PARENT', name: 'Ada Okafor' };
const RECALL = { dueOn: '2030-01-01', reason: 'Review' };

async function relation(clinic) {
  const { id } = await newClient(clinic);
  return { id: (await clinic.practitioner.post(`clients/${id}/relations`, PARENT)).id };
}

async function recall(clinic) {
  return {
    id: (await clinic.practitioner.post('recalls', { ...(await ofClient(clinic)), ...RECALL })).id,
  };
}

const desk = (make, more = {}) => ({
  roles: FRONT_DESK,
  input: async (clinic) => ({ ...(await make?.(clinic)), ...more }),
});

export default {
  'GET contacts': desk(),
  'POST contacts': desk(null, DOCTOR),
  'GET contacts/:id': desk(contact),
  'PATCH contacts/:id': desk(contact, { organisation: 'Harbour Surgery' }),
  'GET clients/:clientId/consents': desk(ofClient),
  'POST clients/:clientId/consents': desk(ofClient, { kind: 'TREATMENT', given: true }),
  'GET clients/:clientId/relations': desk(ofClient),
  'POST clients/:clientId/relations': desk(ofClient, PARENT),
  'PATCH relations/:id': desk(relation, { getsLetters: true }),
  'DELETE relations/:id': desk(relation),
  'GET clients/:clientId/timeline': desk(ofClient),
  'GET recalls': desk(ofClient),
  'POST recalls': desk(ofClient, RECALL),
  'PATCH recalls/:id': desk(recall, { completed: true }),
};
