import { FRONT_DESK, PRACTITIONER } from './roles.ts';

const TEMPLATE = { name: 'Attendance', subject: '{{client.name}}', body: 'Seen {{today}}.' };
const PAIN = { measure: 'PAIN', value: 6 };

const client = async ({ practitioner }) => ({
  id: (await practitioner.post('clients', { firstName: 'Ada' })).id,
});
const made = (path, details) => async (clinic) => ({
  id: (await clinic.practitioner.post(`clients/${(await client(clinic)).id}/${path}`, details)).id,
});
const aCase = made('cases', { complaint: 'Neck pain' });
const outcome = made('outcomes', PAIN);
const letter = made('letters', { body: 'Thank you for the referral.' });

const open =
  (roles) =>
  (record, fields = {}) => ({
    roles,
    input: async (clinic) => ({ ...(await record(clinic)), ...fields }),
  });
const [desk, clinical] = [open(FRONT_DESK), open(PRACTITIONER)];

export default {
  'GET clients/:id/cases': desk(client),
  'POST clients/:id/cases': desk(client, { complaint: 'Neck pain' }),
  'GET cases/:id': desk(aCase),
  'PATCH cases/:id': desk(aCase, { sessionCap: 6 }),
  'POST cases/:id/discharge': desk(aCase, { reason: 'GOALS_MET' }),
  'POST cases/:id/reopen': desk(aCase),

  'GET clients/:id/outcomes': clinical(client),
  'POST clients/:id/outcomes': clinical(client, { measure: 'OWN', name: 'Girth', value: 40 }),
  'PATCH outcomes/:id': clinical(outcome, { value: 5 }),

  'GET letter-templates': { roles: PRACTITIONER },
  'POST letter-templates': { roles: PRACTITIONER, input: () => TEMPLATE },
  'PATCH letter-templates/:id': clinical(async ({ practitioner }) => ({
    id: (await practitioner.post('letter-templates', TEMPLATE)).id,
    name: 'Proof of attendance',
  })),
  'GET clients/:id/letters': clinical(client),
  'POST clients/:id/letters': clinical(client),
  'GET letters/:id/fields': clinical(letter),
  'PATCH letters/:id': clinical(letter, { subject: 'Assessment' }),
  'POST letters/:id/finalise': clinical(letter),
  'DELETE letters/:id': clinical(letter),
  'GET letters/:id/pdf': clinical(letter),
};
