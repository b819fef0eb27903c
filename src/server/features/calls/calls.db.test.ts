import { createHmac } from 'node:crypto';
import { on, once } from 'node:events';
import { afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import WebSocket from 'ws';
import { caller } from '../../../../test/support/caller.ts';
import { newEmail } from '../../../../test/support/clinic.ts';
import { at, openDiary } from '../../../../test/support/diary.ts';
import { freePort } from '../../../../test/support/free-port.ts';
import { nextMail } from '../../../../test/support/outbox.ts';
import { portalClient } from '../../../../test/support/portal.ts';
import { isEmbedded, useServer } from '../../../../test/support/test-server.ts';
import { CALL_CLOSED, CALL_LIMITS } from '../../../shared/calls.ts';
import { addDays } from '../../../shared/time.ts';
import { startServer } from '../../main.ts';
import { readConfig } from '../../platform/config.ts';
import { createLog } from '../../platform/log.ts';

const RELAY = { TURN_URLS: 'turn:relay.example.test:3478', TURN_SECRET: 'shared with coturn' };
const site = useServer({ now: at('08:00'), settings: RELAY });
const anyone = caller(site);
const sockets = [];
const day = '2027-03-01';
let clinic, colleague, video, appointment, token;

beforeAll(async () => {
  clinic = await openDiary(site);
  colleague = await clinic.hire('PRACTITIONER');
  video = await clinic.addService({ name: 'By video', mode: 'VIDEO' });
});

beforeEach(async () => {
  site.setClock(at('09:55', day));
  appointment = await clinic.book(at('10:00', day), { serviceId: video.id, squeezeIn: true });
  token = await tokenOf(appointment);
});

afterEach(async () => {
  for (const { socket } of sockets) socket.close();
  await Promise.all(sockets.splice(0).map(({ closed }) => closed));
});

const tokenOf = async ({ id }) =>
  (await clinic.desk.get(`appointments/${id}/call`)).clientLink.split('#')[1];
const ownPass = (who = clinic.desk) => who.post(`appointments/${appointment.id}/call/pass`);
const clientPass = () => anyone.post('portal/call/pass', { token });

async function connect({ pass }, url = site.url) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/v1/calls/signals`);
  const messages = on(socket, 'message');
  const browser = {
    socket,
    closed: once(socket, 'close').then(([code]) => code),
    next: async () => JSON.parse((await messages.next()).value[0]),
    send: (part) => socket.send(JSON.stringify(part)),
  };
  sockets.push(browser);
  await once(socket, 'open');
  socket.send(pass);
  return browser;
}

async function bothJoin(clientsServer = site.url) {
  const client = await connect(await clientPass(), clientsServer);
  expect(await client.next()).toEqual({ type: 'other', seatId: null });
  const practitioner = await connect(await ownPass());
  const seats = {
    client: (await practitioner.next()).seatId,
    practitioner: (await client.next()).seatId,
  };
  return { client, practitioner, seats };
}

test('only the appointment’s practitioner and its client get a pass', async () => {
  const path = `appointments/${appointment.id}/call`;
  for (const refusal of [await colleague.try.get(path), await colleague.try.post(`${path}/pass`)]) {
    expect(refusal.status).toBe(403);
    expect(refusal.body.message).toContain('Only Maya Lindqvist');
  }

  const other = await portalClient(site, clinic);
  expect((await other.try.post(`portal/${path}/pass`)).status).toBe(404);
  const own = await clinic.book(at('10:00', day), {
    ...{ serviceId: video.id, clientId: other.clientId, squeezeIn: true },
  });
  const browser = await connect(await other.post(`portal/appointments/${own.id}/call/pass`));
  expect(await browser.next()).toEqual({ type: 'other', seatId: null });

  // The first half names an appointment, and the second signs it.
  const spliced = (await tokenOf(own)).slice(0, -18) + token.slice(-18);
  for (const wrong of [spliced, token.slice(0, -1), 'nonsense'])
    expect((await anyone.try.post('portal/call/pass', { token: wrong })).status).toBe(404);
  expect((await anyone.try.post('portal/offer', { token })).status).toBe(404);
  expect(JSON.stringify(await anyone.post('portal/call', { token }))).not.toMatch(/Ada|Okafor/);
});

test('the WebSocket takes nothing but a fresh pass', async () => {
  const stale = await clientPass();
  site.travel({ minutes: CALL_LIMITS.passMinutes, seconds: 1 });
  const otherSealed = await site.platform.secrets.seal({ appointmentId: appointment.id });
  for (const pass of [stale.pass, token, clinic.desk.accessToken, otherSealed, ''])
    expect(await (await connect({ pass })).closed).toBe(CALL_CLOSED.refused);
});

test('a call is open around its appointment’s time, and its link follows a move', async () => {
  const stateAt = async (time) => {
    site.setClock(at(time, day));
    const { state } = await anyone.post('portal/call', { token });
    return [state, (await anyone.try.post('portal/call/pass', { token })).status];
  };
  expect(await stateAt('09:40')).toEqual(['EARLY', 409]);
  expect(await stateAt('09:45')).toEqual(['OPEN', 200]);
  expect(await stateAt('11:25')).toEqual(['OPEN', 200]);
  expect(await stateAt('11:30')).toEqual(['OVER', 409]);
  await clinic.desk.patch(`appointments/${appointment.id}`, { start: at('15:00', day) });
  expect(await stateAt('15:00')).toEqual(['OPEN', 200]);
});

test('a visit in person and a video class have no call', async () => {
  const pilates = await clinic.addService({ name: 'Pilates', mode: 'VIDEO', capacity: 6 });
  for (const [state, serviceId] of Object.entries({
    IN_PERSON: clinic.service.id,
    CLASS: pilates.id,
  })) {
    const { id } = await clinic.book(at('10:00', day), { serviceId, squeezeIn: true });
    expect((await clinic.desk.get(`appointments/${id}/call`)).state).toBe(state);
    expect((await clinic.desk.try.post(`appointments/${id}/call/pass`)).status).toBe(409);
  }
});

test('the relay’s credentials are signed with its secret, and end with the call', async () => {
  const [{ urls, username, credential }] = (await clientPass()).iceServers;
  expect(urls).toEqual([RELAY.TURN_URLS]);
  expect(Number(username.split(':')[0]) * 1000).toBe(Date.parse(at('11:30', day)));
  expect(credential).toBe(createHmac('sha1', RELAY.TURN_SECRET).update(username).digest('base64'));

  expect(readConfig({}).turn).toBeUndefined();
  expect(() => readConfig({ TURN_URLS: RELAY.TURN_URLS })).toThrow('TURN_SECRET');
  expect(() => readConfig({ ...RELAY, TURN_URLS: 'relay.example.test' })).toThrow('TURN_URLS');
});

test('the desk sees who is in the waiting room, until the practitioner joins', async () => {
  const waiting = async () =>
    (await clinic.desk.get('calls/waiting')).items.map(({ appointmentId }) => appointmentId);
  const client = await connect(await clientPass());
  await client.next();
  expect(await waiting()).toContain(appointment.id);
  const practitioner = await connect(await ownPass());
  await client.next();
  expect(await waiting()).not.toContain(appointment.id);
  practitioner.socket.close();
  expect(await client.next()).toEqual({ type: 'other', seatId: null });
  expect(await waiting()).toContain(appointment.id);
});

async function expectLongSignalsToPass({ client, practitioner, seats }) {
  const texts = [...'0123456789'].map(
    (digit) => digit + '€'.repeat(CALL_LIMITS.partCharacters - 1),
  );
  for (const [from, to, fromSeat, toSeat] of [
    [client, practitioner, seats.client, seats.practitioner],
    [practitioner, client, seats.practitioner, seats.client],
  ]) {
    for (const text of texts) from.send({ to: toSeat, text, isLast: text === texts.at(-1) });
    for (const text of texts)
      expect(await to.next()).toMatchObject({ type: 'part', from: fromSeat, text });
  }
}

test('a signal far larger than a NOTIFY arrives whole and in order', async () => {
  await expectLongSignalsToPass(await bothJoin());
});

test.skipIf(isEmbedded())('the two sides may be on different servers', async () => {
  const config = readConfig({ ...site.settings, PORT: String(await freePort()) });
  const second = await startServer(config, {
    clock: site.platform.clock,
    log: createLog('silent'),
  });
  let call;
  try {
    call = await bothJoin(second.url);
    await expectLongSignalsToPass(call);
  } finally {
    await second.stop();
  }
  expect(await call.practitioner.next()).toEqual({ type: 'other', seatId: null });
});

test('a signal never reaches another appointment’s call', async () => {
  const { client, practitioner, seats } = await bothJoin();
  token = await tokenOf(
    await clinic.book(at('10:00', day), { serviceId: video.id, squeezeIn: true }),
  );
  const outsider = await connect(await clientPass());
  await outsider.next();
  outsider.send({ to: seats.practitioner, text: 'from outside', isLast: true });
  outsider.socket.send('not a part');
  await outsider.closed;
  client.send({ to: seats.practitioner, text: 'from the client', isLast: true });
  expect((await practitioner.next()).text).toBe('from the client');
});

test('a second window takes the seat of the first', async () => {
  const { client, practitioner, seats } = await bothJoin();
  const second = await connect(await clientPass());
  expect(await client.closed).toBe(CALL_CLOSED.replaced);
  expect((await second.next()).seatId).toBe(seats.practitioner);
  expect([seats.client, null]).not.toContain((await practitioner.next()).seatId);
});

test('cancelling ends the call for both, and a pass from before is no good', async () => {
  const { client, practitioner } = await bothJoin();
  const earlier = await clientPass();
  await clinic.setStatus(appointment, 'CANCELLED');
  for (const browser of [client, practitioner, await connect(earlier)])
    expect(await browser.closed).toBe(CALL_CLOSED.refused);
  const { body } = await anyone.try.post('portal/call/pass', { token });
  expect(body.message).toContain('cancelled');
});

test('handing the appointment over hands over its call', async () => {
  const { client, practitioner } = await bothJoin();
  await clinic.desk.patch(`appointments/${appointment.id}`, { practitionerId: colleague.id });
  expect(await practitioner.closed).toBe(CALL_CLOSED.refused);
  expect((await client.next()).seatId).toBeNull();
  await connect(await ownPass(colleague));
  expect((await client.next()).seatId).not.toBeNull();
});

test('a part that is too long, or one too many, closes the connection', async () => {
  const part = { to: appointment.id, text: '', isLast: true };
  const wordy = await connect(await clientPass());
  wordy.send({ ...part, text: 'x'.repeat(CALL_LIMITS.partCharacters + 1) });
  expect(await wordy.closed).toBe(CALL_CLOSED.misbehaved);

  const hasty = await connect(await clientPass());
  for (let sent = 0; sent <= 2 * CALL_LIMITS.partsInAMinute; sent += 1) hasty.send(part);
  expect(await hasty.closed).toBe(CALL_CLOSED.misbehaved);
});

test('the desk sends the client the link, and is told if there is nowhere to send it', async () => {
  const invite = ({ id }) => clinic.desk.try.post(`appointments/${id}/call/invitation`);
  expect((await invite(appointment)).body.message).toContain('No e-mail address');

  const { id: clientId, email } = await clinic.addClient('Bo', { email: newEmail('bo') });
  const booked = await clinic.book(at('10:00', addDays(day, 1)), { serviceId: video.id, clientId });
  expect((await invite(booked)).status).toBe(200);
  expect((await nextMail(site, email, /Your video call/)).text).toContain(await tokenOf(booked));
});
