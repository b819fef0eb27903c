// A clinic in which each round adds a row to nearly every list, those of one client included.
import { expect } from 'vitest';
import { dayAfter } from '../../src/shared/adherence/days.ts';
import { line } from '../support/books.ts';
import { withFile } from '../support/caller.ts';
import { prescribe, sessionOf } from '../support/exercise-logs.ts';
import { PNG } from '../support/pictures.ts';
import { portalClient, portalLogin } from '../support/portal.ts';
import { PORTAL, TEAM } from './samples/roles.ts';
import { call, endpoints, inputFor, samples, staffedClinic } from './walk.ts';

/** A Wednesday. The server's clock starts at noon on it. */
export const TODAY = '2031-03-05';

/** The samples that add a row. Where one is about a client, the row is Ada's. */
const ADDING = [
  ...['clients', 'client-tags', 'client-fields', 'contacts', 'recalls', 'wait-list', 'services'],
  ...['rooms', 'time-off', 'closed-days', 'invitations', 'api-tokens', 'webhooks', 'products'],
  ...['letter-templates', 'note-templates', 'form-templates', 'mail-templates', 'saved-replies'],
  ...['mails', 'group-mails', 'exercises', 'programme-categories', 'programme-requests'],
  ...['outcomes', 'letters', 'notes', 'files', 'forms', 'messages', 'merge'].map(
    (list) => `clients/:id/${list}`,
  ),
  ...['clients/:clientId/consents', 'clients/:clientId/relations', 'imports/clients'],
  ...['invoices', 'payments', 'vouchers', 'vouchers/:id/redeem', 'appointments/:id/check-out'],
  ...['portal/logs', 'portal/messages', 'portal/forms/:id/submit'],
  ...['portal/questionnaires/:id/answer', 'pain-flags/seen', 'webhooks/:id/test'],
].map((path) => `POST ${path}`);

export async function growingClinic(site) {
  const clinic = await staffedClinic(site);
  const { manager, practitioner, staff } = clinic;
  const ada = await portalClient(site, clinic);
  const { clientId } = ada;
  const service = { name: 'Review', durationMinutes: 15, price: 4500 };
  const { id: serviceId } = await practitioner.post('services', service);
  const programme = await prescribe(practitioner, clientId);
  const { id: caseId } = await practitioner.post(`clients/${clientId}/cases`, { complaint: 'Hip' });
  const invoice = await practitioner.post('invoices', {
    clientId,
    lines: [line(900_000)],
    issue: true,
  });
  const gift = await practitioner.post('vouchers', { kind: 'GIFT', amount: 900_000 });
  const note = await practitioner.post(`clients/${clientId}/notes`, { text: 'Better.' });
  await practitioner.post(`notes/${note.id}/sign`);
  const book = (start, details = {}) =>
    practitioner.post('appointments', {
      ...{ clientId, serviceId, practitionerId: practitioner.id, start, squeezeIn: true },
      ...details,
    });
  const visit = await book(`${TODAY}T06:00:00Z`);

  /** The records to which each round adds, by the start of the paths that read them. */
  const growing = {
    'clients/:': clientId,
    'payers/:': clientId,
    'cases/:': caseId,
    'programmes/:': programme.id,
    'invoices/:': invoice.id,
    'vouchers/:': gift.id,
    'notes/:': note.id,
    'appointments/:id/history': visit.id,
    'colleagues/:': staff.id,
  };

  /** An endpoint's sample, turned to those records, and someone who may send it. */
  async function requestFor(name) {
    const { roles } = samples[name];
    const { path } = endpoints[name];
    const role = ['PRACTITIONER', ...TEAM].find((each) => roles.includes(each));
    const who = roles === PORTAL ? ada : clinic[role.toLowerCase()];
    const input = { ...(await inputFor(name, clinic, who)) };
    const [, id] = Object.entries(growing).find(([start]) => path.startsWith(start)) ?? [];
    const isVoucherSpent = name === 'POST vouchers/:id/redeem';
    if (id && 'id' in input) input.id = id;
    if ('clientId' in input && !isVoucherSpent) input.clientId = clientId;
    if (path === 'portal/appointments/:id/times') input.id = await movable(input.id);
    // The whole log would fill several of its export's batches.
    if (path.endsWith('audit-log')) input.action = 'client.created';
    return { who, input };
  }

  /** The sample's appointment is too near to be moved, since this server's clock is years ahead. */
  async function movable(id) {
    const { serviceId } = await practitioner.get(`appointments/${id}`);
    return (await book(`${dayAfter(TODAY, 10)}T09:00:00Z`, { serviceId })).id;
  }

  let round = 0;
  async function grow() {
    round += 1;
    for (const name of ADDING) {
      const { who, input } = await requestFor(name);
      if (input.name) input.name += ` ${round}`;
      if (name === 'POST client-tags') input.tag += ` ${round}`;
      const { status, body } = await call(who, name, input);
      expect(status, `${name}: ${body.message}`).toBe(200);
    }
    const colleague = await clinic.hire('PRACTITIONER');
    await colleague.post(`colleagues/${practitioner.id}/messages`, { text: 'Free on Tuesday?' });
    await staff.post(`colleagues/${practitioner.id}/messages`, { text: 'Ada rang on Tuesday' });
    await manager.post('auth/switch', { membershipId: practitioner.id });
    await addToAdasRecord();
    await addClientInCare();
    await addDropOut();
  }

  async function addToAdasRecord() {
    await portalLogin(site, clinic, clientId);
    await ada.post('portal/logs', sessionOf(programme, { pain: 9 }));
    await practitioner.patch(`programmes/${programme.id}/draft`, { title: `Plan ${round}` });
    await practitioner.post(`programmes/${programme.id}/activate`);
    await practitioner.post(`notes/${note.id}/amendments`, { text: `Also ${round}` });
    await practitioner.patch(`appointments/${visit.id}`, { note: `Bring ${round} towels` });
    await practitioner.post('payments', { invoiceId: invoice.id, amount: 100, method: 'CASH' });
    await practitioner.post('invoices', { clientId, lines: [line(100)], issue: true });
    await practitioner.post('vouchers', { kind: 'GIFT', amount: 100, holderIds: [clientId] });
    await practitioner.post('exercises', { name: `Knee bend ${round}`, regions: ['KNEE'] });
    await practitioner.post(`clients/${clientId}/forms`, await aFormToFill());
    await book(`${dayAfter(TODAY, 1)}T1${round}:00:00Z`, { caseId });
  }

  async function aFormToFill() {
    const { templateId } = await inputFor('POST clients/:id/forms', clinic, practitioner);
    return { templateId };
  }

  /** Someone for the dashboards and the reports: seen, scored, in pain, in debt, and not rebooked. */
  async function addClientInCare() {
    const client = await portalClient(site, clinic, { firstName: 'Zoë', phone: '07700 900123' });
    const own = `clients/${client.clientId}`;
    const { id } = await practitioner.post(`${own}/cases`, { complaint: 'Knee', sessionCap: 2 });
    const visits = { [dayAfter(TODAY, -40)]: 'COMPLETED', [TODAY]: 'COMPLETED' };
    for (const [date, status] of [...Object.entries(visits), [dayAfter(TODAY, -1), 'NO_SHOW']]) {
      const booked = await book(`${date}T0${round}:00:00Z`, {
        clientId: client.clientId,
        caseId: id,
      });
      await practitioner.post(`appointments/${booked.id}/status`, { status });
      const score = { measure: 'PAIN', value: 6, caseId: id, measuredOn: date };
      await practitioner.post(`${own}/outcomes`, score);
    }
    const theirs = await prescribe(practitioner, client.clientId, [{ sets: 3 }], { caseId: id });
    await client.post('portal/logs', sessionOf(theirs, { pain: 9 }));
    await client.post('portal/messages', { clientId: client.clientId, text: 'Until Tuesday' });
    await client.post(
      'portal/messages/file',
      withFile('knee.png', PNG, { clientId: client.clientId }),
    );
    const bill = { clientId: client.clientId, lines: [line(100)], issue: true };
    await practitioner.post('invoices', bill);
  }

  async function addDropOut() {
    const client = await practitioner.post('clients', { firstName: 'Dan', lastName: 'Gone' });
    const { id } = await book(`${dayAfter(TODAY, -41)}T0${round}:00:00Z`, { clientId: client.id });
    await practitioner.post(`appointments/${id}/status`, { status: 'COMPLETED' });
  }

  return { clinic, requestFor, grow };
}
