import { randomBytes } from 'node:crypto';
import { newEmail } from '../../support/clinic.ts';
import { MANAGER, PRACTITIONER, PUBLIC } from './roles.ts';

const wording = { subject: 'Hello', body: 'Dear {{client.firstName}}' };
const unique = () => randomBytes(6).toString('hex');

async function aClient({ practitioner }, tags = []) {
  const { id } = await practitioner.post('clients', { firstName: 'Ada', email: newEmail(), tags });
  return { clientId: id };
}
async function aMail(clinic) {
  const client = await aClient(clinic);
  await clinic.practitioner.post('mails', { ...client, ...wording });
  return (await clinic.practitioner.get('mails', client)).items[0];
}
async function aGroup(clinic) {
  const tag = unique();
  const { clientId } = await aClient(clinic, [tag]);
  await clinic.practitioner.post(`clients/${clientId}/consents`, {
    kind: 'MARKETING',
    given: true,
  });
  return { tag, practitionerId: null, ...wording };
}
const aTemplate = () => ({ name: unique(), ...wording });
const practitioner = (input) => ({ roles: PRACTITIONER, input });

export default {
  'GET mails': practitioner((clinic) => aClient(clinic)),
  'GET exports/mails': practitioner((clinic) => aClient(clinic)),
  'GET mails/:id': practitioner(async (clinic) => ({ id: (await aMail(clinic)).id })),
  'POST mails/retry': {
    ...practitioner(async (clinic) => ({ ids: [(await aMail(clinic)).id] })),
    refusal: 409,
  },
  'POST mail-uploads': practitioner(() => ({ file: ['map.txt', 'Left at the library'] })),
  'POST mails/preview': practitioner(async (clinic) => ({
    ...(await aClient(clinic)),
    ...wording,
  })),
  'POST mails': practitioner(async (clinic) => ({ ...(await aClient(clinic)), ...wording })),
  'GET group-mails/audience': practitioner((clinic) => ({
    practitionerId: clinic.practitioner.id,
  })),
  'POST group-mails': practitioner(aGroup),
  'GET group-mails': practitioner(),
  'POST group-mails/:id/stop': practitioner(async (clinic) => ({
    id: (await clinic.practitioner.post('group-mails', await aGroup(clinic))).id,
  })),
  'GET mail-templates': practitioner(),
  'POST mail-templates': practitioner(aTemplate),
  'PATCH mail-templates/:id': practitioner(async (clinic) => ({
    id: (await clinic.practitioner.post('mail-templates', aTemplate())).id,
  })),
  'POST email/test': { roles: [...MANAGER, 'pending MANAGER'] },
  'POST letters/:id/mail': practitioner(async (clinic) => {
    const { clientId } = await aClient(clinic);
    const letter = { addressee: 'Dr Lee', subject: 'Knee', body: 'It is better.' };
    const { id } = await clinic.practitioner.post(`clients/${clientId}/letters`, letter);
    await clinic.practitioner.post(`letters/${id}/finalise`);
    return { id, email: 'lee@example.test' };
  }),
  'POST portal/subscription': { roles: PUBLIC },
  'POST portal/subscription/end': { roles: PUBLIC },
};
