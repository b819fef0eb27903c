import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { caller } from '../../../../test/support/caller.ts';
import { newEmail } from '../../../../test/support/clinic.ts';
import { at, openDiary } from '../../../../test/support/diary.ts';
import { nextMail } from '../../../../test/support/outbox.ts';
import { portalLogin } from '../../../../test/support/portal.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { addDays } from '../../../shared/time.ts';
import { inClinic } from '../../platform/context.ts';
import { sendOffers } from './send-offers.ts';

const settings = {
  RATE_LIMITS: 'off',
  TWILIO_ACCOUNT_SID: 'AC1',
  TWILIO_AUTH_TOKEN: 'x',
  TWILIO_FROM: 'Harbour',
};
const textService = createServer((_request, response) => {
  response.writeHead(201, { 'content-type': 'application/json' }).end('{"sid":"SM1"}');
});
beforeAll(async () => {
  await once(textService.listen(0, '127.0.0.1'), 'listening');
  settings.TWILIO_BASE_URL = `http://127.0.0.1:${textService.address().port}`;
});
afterAll(() => void textService.close().closeAllConnections());

// In winter, London's clock shows UTC.
const [today, tomorrow] = ['2027-01-11', '2027-01-12'];
const site = useServer({ settings });
const anyone = caller(site);
let clinic, service;

beforeEach(async () => {
  site.setClock(at('09:00', today));
  clinic = await openDiary(site);
  service = clinic.service;
  await clinic.setHours('09:00', '17:00');
});

async function waiter(name, wishes = {}, details = { email: newEmail(name.toLowerCase()) }) {
  const client = await clinic.addClient(name, details);
  const entry = { clientId: client.id, serviceId: service.id, ...wishes };
  return { ...client, entryId: (await clinic.desk.post('wait-list', entry)).id };
}

async function wait(minutes = 6) {
  site.travel({ minutes });
  await sendOffers.run(site.platform);
}

const cancelled = async (start, fields) =>
  clinic.setStatus(await clinic.book(start, fields), 'CANCELLED');
const offers = async () =>
  (await clinic.desk.get('offers')).items
    .map(({ clientName, start, status }) => `${clientName} ${start.slice(11, 16)} ${status}`)
    .sort();
const tokenFor = async ({ email }) => ({
  token: /\/portal\/offer#(\S+)/.exec((await nextMail(site, email, /has come free/)).text)[1],
});
const sentTo = ({ id }) =>
  inClinic(site.platform, { clinicId: clinic.id }, ({ db }) =>
    db
      .selectFrom('mails')
      .select(['channel', 'recipient', 'body'])
      .where((eb) => eb.and({ clientId: id, kind: 'OFFER' }))
      .orderBy('position')
      .execute(),
  );
const booked = async () => (await clinic.list()).filter(({ status }) => status === 'BOOKED');

test('a cancellation leads to an offer and a booking, with no one at the desk', async () => {
  const [bo, cy] = [await waiter('Bo'), await waiter('Cy')];
  await waiter('Di', { earliestTime: '14:00' });
  await waiter('Ed', {}, {});
  const ada = await portalLogin(site, clinic, clinic.client.id);
  const start = at('10:00', tomorrow);
  const { id } = await clinic.book(start);
  await ada.post(`portal/appointments/${id}/cancel`);

  await wait();
  expect(await offers()).toEqual(['Bo 10:00 OPEN', 'Cy 10:00 OPEN']);
  const [bos, cys] = [await tokenFor(bo), await tokenFor(cy)];
  expect(await anyone.post('portal/offer', bos)).toMatchObject({ status: 'OPEN', start });
  expect(await booked()).toEqual([]);

  for (let presses = 0; presses < 2; presses += 1) {
    const answer = await anyone.post('portal/offer/accept', bos);
    expect(answer).toMatchObject({ status: 'ACCEPTED', isBooked: true });
  }
  expect(await booked()).toMatchObject([{ clientId: bo.id, start, price: 4500 }]);
  expect((await clinic.desk.get(`wait-list/${bo.entryId}`)).status).toBe('BOOKED');
  expect((await nextMail(site, cy.email, /has gone/)).text).toContain('You keep your place');
  expect((await anyone.try.post('portal/offer/accept', cys)).status).toBe(409);
  expect((await clinic.desk.get(`wait-list/${cy.entryId}`)).status).toBe('WAITING');

  await wait();
  expect(await offers()).toEqual(['Bo 10:00 ACCEPTED', 'Cy 10:00 TAKEN']);
  expect([(await sentTo(bo)).length, (await sentTo(cy)).length]).toEqual([1, 2]);
});

test('clients who accept together make one booking', async () => {
  const clients = [await waiter('Bo'), await waiter('Cy'), await waiter('Di')];
  await cancelled(at('10:00', tomorrow));
  await wait();
  const tokens = await Promise.all(clients.map(tokenFor));
  const answers = await Promise.all(
    tokens.map((token) => anyone.try.post('portal/offer/accept', token)),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  const winner = clients[answers.findIndex(({ status }) => status === 200)];
  expect(await booked()).toMatchObject([{ clientId: winner.id }]);
});

test('a client who accepts two times together gets one', async () => {
  const bo = await waiter('Bo');
  await cancelled(at('10:00', tomorrow));
  await cancelled(at('12:00', tomorrow));
  await wait();
  const tokens = [await tokenFor(bo), await tokenFor(bo)];
  await Promise.all(tokens.map((token) => anyone.try.post('portal/offer/accept', token)));
  expect(await booked()).toHaveLength(1);
  expect((await offers()).map((each) => each.slice(9)).sort()).toEqual(['ACCEPTED', 'WITHDRAWN']);
});

test('a cancellation that is undone sends nothing, and a move frees the old time', async () => {
  await waiter('Bo');
  const appointment = await cancelled(at('10:00', tomorrow));
  await wait(1);
  await clinic.setStatus(appointment, 'BOOKED');
  await wait();
  expect(await offers()).toEqual([]);

  await clinic.desk.patch(`appointments/${appointment.id}`, { start: at('15:00', tomorrow) });
  await wait(1);
  expect(await offers()).toEqual([]);
  await wait();
  expect(await offers()).toEqual(['Bo 10:00 OPEN']);
});

test('nothing is offered that a client could not book, nor to whoever gave it up', async () => {
  const bo = await waiter('Bo');
  await cancelled(at('10:00', addDays(today, -1)));
  await cancelled(at('10:30', today));
  await cancelled(at('18:00', tomorrow));
  await cancelled(at('10:00', addDays(today, 120)));
  await cancelled(at('12:00', tomorrow), { clientId: bo.id });
  await cancelled(at('14:00', tomorrow));
  const away = { start: at('14:00', tomorrow), end: at('17:00', tomorrow) };
  await clinic.desk.post('time-off', { practitionerId: clinic.desk.id, kind: 'LEAVE', ...away });
  await wait();
  expect(await offers()).toEqual([]);
});

test('an offer lapses where the clinic’s notice begins', async () => {
  const bo = await waiter('Bo');
  await cancelled(at('12:00', today));
  await wait();
  const token = await tokenFor(bo);
  site.setClock(at('10:00', today));
  expect((await anyone.try.post('portal/offer/accept', token)).status).toBe(409);
  expect(await offers()).toEqual(['Bo 12:00 LAPSED']);
});

test('when the desk fills the time, the link says so at once and the client is told', async () => {
  const bo = await waiter('Bo');
  await cancelled(at('10:00', tomorrow));
  await wait();
  const token = await tokenFor(bo);
  await clinic.book(at('10:15', tomorrow));
  expect((await anyone.post('portal/offer', token)).status).toBe('TAKEN');
  expect((await anyone.try.post('portal/offer/accept', token)).status).toBe(409);
  await wait();
  await nextMail(site, bo.email, /has gone/);
  expect(await offers()).toEqual(['Bo 10:00 TAKEN']);
});

test('a time that was turned down is not offered again, and a client can leave', async () => {
  const [bo, cy] = [await waiter('Bo'), await waiter('Cy')];
  await cancelled(at('10:00', tomorrow));
  await wait();
  await anyone.post('portal/offer/decline', await tokenFor(bo));
  await anyone.post('portal/offer/decline', { ...(await tokenFor(cy)), leaveWaitList: true });
  await cancelled(at('10:00', tomorrow));
  await wait();
  expect(await offers()).toEqual(['Bo 10:00 DECLINED', 'Cy 10:00 DECLINED']);
  expect((await clinic.desk.get('wait-list')).items).toMatchObject([{ clientId: bo.id }]);
});

test('a client gets three offers a day, the earliest times first', async () => {
  await waiter('Bo');
  for (const time of ['15:00', '13:00', '11:00', '09:00']) await cancelled(at(time, tomorrow));
  await wait();
  expect(await offers()).toEqual(['Bo 09:00 OPEN', 'Bo 11:00 OPEN', 'Bo 13:00 OPEN']);
});

test('two places in a class go to the first two who accept', async () => {
  service = await clinic.addService({ name: 'Pilates', capacity: 3 });
  const clients = [await waiter('Bo'), await waiter('Cy'), await waiter('Di')];
  const place = { serviceId: service.id };
  await clinic.book(at('10:00', tomorrow), {
    ...place,
    clientId: (await clinic.addClient('Flo')).id,
  });
  await cancelled(at('10:00', tomorrow), place);
  await wait();
  const [first, second] = await Promise.all(clients.map(tokenFor));
  await anyone.post('portal/offer/accept', first);
  expect(await offers()).toEqual(['Bo 10:00 ACCEPTED', 'Cy 10:00 OPEN', 'Di 10:00 OPEN']);
  await anyone.post('portal/offer/accept', second);
  expect(await offers()).toEqual(['Bo 10:00 ACCEPTED', 'Cy 10:00 ACCEPTED', 'Di 10:00 TAKEN']);
});

test('no SMS goes at night: neither an offer nor the news that it has gone', async () => {
  const bo = await waiter('Bo');
  const cy = await waiter('Cy', {}, { phone: '07400 123456', prefersSms: true });
  const start = at('15:00', addDays(today, 2));
  site.setClock(at('22:00', today));
  await cancelled(start);
  await wait();
  expect(await offers()).toEqual(['Bo 15:00 OPEN']);

  site.setClock(at('08:00', tomorrow));
  await wait(1);
  expect(await offers()).toEqual(['Bo 15:00 OPEN', 'Cy 15:00 OPEN']);
  expect(await sentTo(cy)).toMatchObject([{ channel: 'SMS', recipient: '+447400123456' }]);

  site.setClock(at('23:00', tomorrow));
  await anyone.post('portal/offer/accept', await tokenFor(bo));
  await wait();
  expect(await sentTo(cy)).toHaveLength(1);
  site.setClock(at('08:00', addDays(today, 2)));
  await wait(1);
  await wait(1);
  expect((await sentTo(cy)).slice(1)).toMatchObject([{ body: expect.stringContaining('gone') }]);
});

test('an offer for a guardian’s entry reaches that guardian alone', async () => {
  const child = await clinic.addClient('Kit', { email: newEmail('kit') });
  await clinic.desk.patch(`services/${service.id}`, { bookableOnline: true });
  const mother = await portalLogin(site, clinic, child.id);
  const father = await portalLogin(site, clinic, child.id);
  await mother.post('portal/wait-list', { clientId: child.id, serviceId: service.id });
  await cancelled(at('10:00', tomorrow));
  await wait();

  expect(await sentTo(child)).toMatchObject([{ recipient: mother.email }]);
  expect((await father.get('portal/offers')).items).toEqual([]);
  expect((await mother.get('portal/offers')).items).toMatchObject([await tokenFor(mother)]);
});

test('the clinic can switch offers off', async () => {
  await waiter('Bo');
  await clinic.desk.put('offers/settings', { makesOffers: false });
  await cancelled(at('10:00', tomorrow));
  await wait();
  await clinic.desk.put('offers/settings', { makesOffers: true });
  await wait();
  expect(await offers()).toEqual([]);
});
