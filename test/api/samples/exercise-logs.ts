import { prescribe, sessionOf } from '../../support/exercise-logs.ts';
import { portalClient } from '../../support/portal.ts';
import { FRONT_DESK, PORTAL, PRACTITIONER } from './roles.ts';

const aClient = async ({ practitioner }) => ({
  id: (await practitioner.post('clients', { firstName: 'Ada' })).id,
});
const aProgramme = async (clinic) => ({
  id: (await prescribe(clinic.practitioner, (await aClient(clinic)).id)).id,
});
const WEEKLY = { measure: 'PAIN', everyDays: 7 };

/** On a case of its own, since a case is asked each measure once. */
async function aSchedule({ practitioner }, clientId) {
  const { id: caseId } = await practitioner.post(`clients/${clientId}/cases`, {
    complaint: 'Knee pain',
  });
  const path = `clients/${clientId}/questionnaires`;
  return { id: (await practitioner.post(path, { ...WEEKLY, caseId })).id };
}

async function aFlag(clinic) {
  const client = await portalClient(clinic.site, clinic);
  const { clientId } = client;
  const programme = await prescribe(clinic.practitioner, clientId);
  await client.post('portal/logs', sessionOf(programme, { pain: 9 }));
  return { ids: (await clinic.practitioner.get('pain-flags', { clientId })).items[0].flagIds };
}

const own = { roles: PORTAL, input: (_, { clientId }) => ({ clientId }) };
const clinical = (input) => ({ roles: PRACTITIONER, input });

export default {
  'POST portal/logs': {
    roles: PORTAL,
    input: async ({ practitioner }, { clientId }) =>
      sessionOf(await prescribe(practitioner, clientId), { pain: 8, comment: 'Sore' }),
  },
  'GET portal/logs': own,
  'GET portal/progress': own,
  'GET portal/questionnaires': own,
  'POST portal/questionnaires/:id/answer': {
    roles: PORTAL,
    input: async (clinic, { clientId }) => ({
      ...(await aSchedule(clinic, clientId)),
      answers: [4],
    }),
  },

  'GET programmes/:id/adherence': { roles: FRONT_DESK, input: aProgramme },
  'GET programmes/:id/logs': clinical(aProgramme),
  'GET programmes/:id/pain': clinical(aProgramme),
  'PUT programmes/:id/pain-threshold': clinical(async (clinic) => ({
    ...(await aProgramme(clinic)),
    threshold: 5,
  })),
  'GET pain-flags': clinical(() => ({})),
  'POST pain-flags/seen': clinical(aFlag),
  'GET clients/:id/questionnaires': clinical(aClient),
  'POST clients/:id/questionnaires': clinical(async (clinic) => ({
    ...(await aClient(clinic)),
    ...WEEKLY,
  })),
  'PATCH questionnaires/:id': clinical(async (clinic) => ({
    ...(await aSchedule(clinic, (await aClient(clinic)).id)),
    everyDays: 14,
  })),
};
