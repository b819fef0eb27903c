// Where the screens of the panel and the portal show what a clinic has typed.
import { VIEWS } from '../../src/web/panel/calendar/diary/dates.ts';
import { TABS } from '../../src/web/panel/clients/page/tabs.ts';
import { mayOpen } from '../../src/web/panel/shell/access.ts';
import { PANEL_SCREENS } from '../../src/web/panel/shell/screens.ts';
import { OWN_SCREENS } from '../../src/web/portal/shell/screens.ts';
import { call, callerOf, inputFor, samples } from '../api/walk.ts';

/** By what stands before a route's parameter, the sample that makes a record for it. */
const RECORDS = {
  webhooks: 'GET webhooks/:id',
  'form-templates': 'GET form-templates/:id',
  import: 'GET imports/:id',
  'client-invoices': 'PATCH invoices/:id',
  payers: 'GET payers/:id',
  'client-payments': 'GET payments/:id',
  vouchers: 'GET vouchers/:id',
  public: 'GET exercises/:id',
  private: 'GET exercises/:id',
  library: 'GET portal/exercises/:id',
  call: 'GET appointments/:id/call',
  appointments: 'GET portal/appointments/:id',
  forms: 'GET portal/forms/:id',
  questions: 'POST portal/questionnaires/:id/answer',
};

/** Gives the portal's client something for each tab of their record. */
async function fillRecord(clinic) {
  const { clientId } = clinic.client;
  const writes =
    /^POST (clients\/:\w+\/(cases|outcomes|letters|notes|files|forms|messages|relations)|recalls|mails)$/;
  for (const name of Object.keys(samples).filter((each) => writes.test(each))) {
    const who = callerOf(name, clinic);
    await call(who, name, { ...(await inputFor(name, clinic, who)), id: clientId, clientId });
  }
}

/** The addresses to open, by the clinic's person who may. */
export async function addressesIn(clinic) {
  const { manager, practitioner, staff, client } = clinic;
  await fillRecord(clinic);
  const idFor = async (name) => (await inputFor(name, clinic, callerOf(name, clinic))).id;
  const { programmeId } = await inputFor('POST portal/logs', clinic, client);
  const { items: reports } = await practitioner.get('reports');
  const known = {
    practitionerId: practitioner.id,
    staffId: staff.id,
    managerId: manager.id,
    clientId: TABS.map(({ key }) => `${client.clientId}?tab=${key}`),
    requestId: await idFor('GET programme-requests/:id'),
    programmeId,
    exercises: programmeId,
    name: [...new Map(reports.map(({ area, name }) => [area, name])).values()],
    'kind?': 'REMINDER',
  };

  async function addressesOf(screens, base) {
    const addresses = [];
    for (const route of Object.keys(screens)) {
      const [, before, parameter] = /([\w-]+)\/:([^/]+)/.exec(route) ?? [];
      const values = parameter
        ? (known[parameter] ?? known[before] ?? (await idFor(RECORDS[before])))
        : '';
      for (const value of [values].flat()) {
        const path = route.replace(/:[^/]+/, value).replace(':number', 1);
        addresses.push(`${base}/${path.replace(/^\//, '')}`);
      }
    }
    return addresses;
  }

  const visit = await practitioner.get(`appointments/${await idFor('GET appointments/:id')}`);
  const panel = [
    ...(await addressesOf(PANEL_SCREENS, '')),
    ...VIEWS.map((view) => `/calendar?view=${view}&date=${visit.start.slice(0, 10)}`),
    `/messages?client=${client.clientId}`,
  ];
  const standing = { role: 'PRACTITIONER', approvalStatus: 'APPROVED' };
  const isPractitioners = (address) => mayOpen(standing, address.split('?')[0]);
  return {
    practitioner: panel.filter(isPractitioners),
    manager: panel.filter((address) => !isPractitioners(address)),
    client: [...(await addressesOf(OWN_SCREENS, '/portal')), `/portal/book?clinic=${clinic.id}`],
  };
}
