// Where each of the routers' routes can be seen in the demo clinic.
import { appointmentLink } from '../../src/server/features/automatic-mail/appointments/link.ts';
import { loadSecrets } from '../../src/server/platform/secrets.ts';
import { VIEWS } from '../../src/web/panel/calendar/diary/dates.ts';
import { allMail } from '../support/outbox.ts';
import { expect } from './fixtures.ts';

const INVOICES = 'invoices-payments/client-invoices';

/** A route that takes parameters must have examples, so a new one cannot be passed over. */
export function addressesOf(screens, examples, base = '') {
  return Object.keys(screens).flatMap((route) => {
    if (examples[route]) return examples[route];
    if (route.includes(':')) throw new Error(`Add an example of the route ${route}`);
    return `${base}/${route.replace(/^\//, '')}`;
  });
}

async function first(person, list, filter = {}, isWanted = () => true) {
  const found = (await person.get(list, filter)).items.find(isWanted);
  expect(found, `the demo's ${list}`).toBeDefined();
  return found;
}

/** Only its own practitioner can join a call. */
const videoVisit = (client) =>
  first(
    client,
    'portal/appointments',
    {},
    ({ mode, practitionerName }) => mode === 'VIDEO' && practitionerName.startsWith('Tomas'),
  );

const changeableVisit = (client, clientId) =>
  first(
    client,
    'portal/appointments',
    { clientId, when: 'upcoming' },
    ({ changeableUntil, isClass }) => changeableUntil && !isClass,
  );

export async function panelExamples({ manager, practitioner, client }) {
  const idIn = async (...query) => (await first(practitioner, ...query)).id;
  const member = async (role) => (await first(manager, 'team', { role })).id;
  const visit = await videoVisit(client);
  const { clientId } = visit;
  const programme = await idIn('programmes', { clientId });
  const note = await idIn(`clients/${clientId}/notes`);
  const { items: reports } = await practitioner.get('reports');
  const writer = await first(practitioner, 'conversations');

  return {
    'team-management/practitioners/:practitionerId': `/team-management/practitioners/${await member('PRACTITIONER')}`,
    'team-management/staff/:staffId': `/team-management/staff/${await member('STAFF')}`,
    'team-management/manager/:managerId': `/team-management/manager/${await member('MANAGER')}`,
    'account/clinic-details/automatic-mail/:kind?': '/account/clinic-details/automatic-mail',
    'account/clinic-details/webhooks/:webhookId': `/account/clinic-details/webhooks/${(await first(manager, 'webhooks')).id}`,
    calendar: VIEWS.map((view) => `/calendar?view=${view}`),
    'appointments/call/:id': `/appointments/call/${visit.id}`,
    'clients/:clientId': [`/clients/${clientId}`, `/clients/${clientId}?tab=notes&note=${note}`],
    'clients/form-templates/:templateId': `/clients/form-templates/${await idIn('form-templates')}`,
    'clients/import/:importId': `/clients/import/${await idIn('imports', {}, (one) => one.problemCount)}`,
    [`${INVOICES}/:invoiceId`]: `/${INVOICES}/${await idIn('invoices', { status: 'ISSUED' })}`,
    [`${INVOICES}/:invoiceId/edit`]: `/${INVOICES}/${await idIn('invoices', { status: 'DRAFT' })}/edit`,
    [`${INVOICES}/payers/:payerId`]: `/${INVOICES}/payers/${await idIn('payers')}`,
    'invoices-payments/client-payments/:paymentId': `/invoices-payments/client-payments/${await idIn('payments')}`,
    'vouchers/:voucherId': `/vouchers/${await idIn('vouchers')}`,
    'video-library/public/:publicVideoId': `/video-library/public/${await idIn('exercises', { visibility: 'PUBLIC' })}`,
    'video-library/private/:privateVideoId': `/video-library/private/${await idIn('exercises', { visibility: 'PRIVATE' })}`,
    'programmes/requests/:requestId/create': `/programmes/requests/${await idIn('programme-requests', { status: 'NEW' })}/create`,
    'programmes/requests/:programmeId/edit': `/programmes/requests/${programme}/edit`,
    'programmes/requests/:programmeId/details': `/programmes/requests/${programme}/details`,
    // One screen draws them all, so one of each area will do.
    'reports/:name': [
      ...new Map(reports.map(({ area, name }) => [area, `/reports/${name}`])).values(),
    ],
    'email/automatic/:kind?': '/email/automatic/reminder',
    '/messages': ['/messages', `/messages?client=${writer.clientId}`],
  };
}

export async function portalExamples({ client }) {
  const visit = await videoVisit(client);
  const idIn = async (list) => (await first(client, list, { clientId: visit.clientId })).id;
  const programme = await idIn('portal/programmes');
  const changeable = await changeableVisit(client, visit.clientId);
  return {
    '/exercises/library/:id': `/portal/exercises/library/${(await first(client, 'portal/exercises')).id}`,
    '/exercises/:id/session': `/portal/exercises/${programme}/session`,
    '/exercises/:id/:number': `/portal/exercises/${programme}/1`,
    '/progress/questions/:id': `/portal/progress/questions/${await idIn('portal/questionnaires')}`,
    '/forms/:id': `/portal/forms/${await idIn('portal/forms')}`,
    '/appointments/:id': `/portal/appointments/${visit.id}`,
    '/appointments/:id/call': `/portal/appointments/${visit.id}/call`,
    '/appointments/:id/move': `/portal/appointments/${changeable.id}/move`,
    '/appointments/:id/cancel': `/portal/appointments/${changeable.id}/cancel`,
  };
}

const below = (link) => link.slice(new URL(link).origin.length);

async function mailedLink(site, path) {
  const pattern = new RegExp(`http\\S+${path}#\\S+`);
  const latest = async () => (await allMail(site)).findLast(({ text }) => pattern.test(text));
  await expect.poll(latest, { message: `a mail that links to ${path}` }).toBeDefined();
  return below(pattern.exec((await latest()).text)[0]);
}

/** Of both routers: the pages that need no login, mostly behind a link. */
export async function publicExamples(site, { practitioner, client }) {
  const visit = await videoVisit(client);
  const { clinic } = await practitioner.get('auth/me');
  const templateId = (await first(practitioner, 'form-templates')).id;
  const form = await practitioner.post(`clients/${visit.clientId}/forms`, { templateId });
  await practitioner.post('group-mails', { tag: 'Runner', subject: 'News', body: 'Hello' });
  // Whether the demo has mailed a reminder yet depends on the time of day.
  const signer = { config: { publicUrl: '' }, secrets: await loadSecrets(site), clinic };
  const { id } = await changeableVisit(client, visit.clientId);
  return {
    'portal/invitation': await mailedLink(site, '/portal/invitation'),
    '/book': `/portal/book?clinic=${clinic.id}`,
    '/form': below(form.link),
    '/unsubscribe': await mailedLink(site, '/portal/unsubscribe'),
    '/reminder/:step?': ['', '/cancel'].map((page) => appointmentLink(signer, id, page)),
    '/offer': await mailedLink(site, '/portal/offer'),
    '/call': below((await practitioner.get(`appointments/${visit.id}/call`)).clientLink),
  };
}
