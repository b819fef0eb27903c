import { createHmac } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { at, BEFORE, openDiary } from '../../../../test/support/diary.ts';
import { startReceiver } from '../../../../test/support/receiver.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { findDueEvents } from './deliver-events.ts';

const site = useServer({ now: BEFORE, settings: { WEBHOOKS_PRIVATE: 'on' } });

async function listenFor(...events) {
  const clinic = await openDiary(site);
  const receiver = await startReceiver();
  onTestFinished(receiver.stop);
  const hook = await clinic.manager.post('webhooks', { name: 'Books', url: receiver.url, events });
  const path = `webhooks/${hook.id}`;
  const log = async () => (await clinic.manager.get(`${path}/deliveries`)).items;
  const expectLatest = (delivery) =>
    expect.poll(async () => (await log())[0]).toMatchObject(delivery);
  return { ...clinic, receiver, hook, path, log, expectLatest };
}

test('an event is signed as Standard Webhooks says, and holds ids alone', async () => {
  const { receiver, hook, addClient, id, expectLatest } = await listenFor('client.created');
  await openDiary(site);
  const client = await addClient('Zoë');
  await expectLatest({ state: 'DELIVERED', tries: 1, lastAnswer: '204 No Content' });

  expect(receiver.requests).toHaveLength(1);
  const [{ headers, body }] = receiver.requests;
  expect(JSON.parse(body)).toEqual({
    type: 'client.created',
    timestamp: expect.stringMatching(/Z$/),
    data: { id: client.id, clinicId: id },
  });
  const signature = createHmac('sha256', Buffer.from(hook.secret.slice('whsec_'.length), 'base64'))
    .update(`${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`)
    .digest('base64');
  expect(headers['webhook-signature']).toBe(`v1,${signature}`);
});

test('the diary and the books raise one event for each change, and none for a refusal', async () => {
  const events = `appointment.created appointment.updated appointment.cancelled invoice.issued
    invoice.settled payment.created`.split(/\s+/);
  const { desk, client, book, tryBook, setStatus, log } = await listenFor(...events);
  const visit = await book(at('09:00'));
  expect((await tryBook(at('09:00'))).status).toBe(409);
  await desk.patch(`appointments/${visit.id}`, { start: at('10:00') });
  await setStatus(visit, 'CANCELLED', { reason: 'Ill' });
  const lines = [{ description: 'Band', quantity: 1, unitPrice: 800, taxRate: 0 }];
  const invoice = await desk.post('invoices', { clientId: client.id, lines });
  await desk.post(`invoices/${invoice.id}/issue`);
  const payment = await desk.post('payments', {
    clientId: client.id,
    invoiceId: invoice.id,
    amount: 800,
    method: 'CASH',
  });

  expect((await log()).map(({ event, subjectId }) => [event, subjectId]).sort()).toEqual([
    ['appointment.cancelled', visit.id],
    ['appointment.created', visit.id],
    ['appointment.updated', visit.id],
    ['appointment.updated', visit.id],
    ['invoice.issued', invoice.id],
    ['invoice.settled', invoice.id],
    ['payment.created', payment.id],
  ]);
});

test('a failing receiver is tried ten times under one id, and again on request', async () => {
  const { receiver, manager, path, addClient, expectLatest } = await listenFor('client.created');
  receiver.status = 302;
  await addClient('Ben');
  for (let tries = 1; tries < 10; tries += 1) {
    await expectLatest({ state: 'WAITING', tries, lastAnswer: '302 Found' });
    site.travel({ hours: 24 });
    await findDueEvents.run(site.platform);
  }
  await expectLatest({ state: 'FAILED', tries: 10, nextTryAt: null });

  receiver.status = 200;
  expect(await manager.post(`${path}/retry`)).toEqual({ queued: 1 });
  await expectLatest({ state: 'DELIVERED' });
  const sent = receiver.requests.map(({ path, headers }) => `${path} ${headers['webhook-id']}`);
  expect(sent).toEqual(Array(11).fill(sent[0]));
});

test('a receiver that says it is gone pauses its webhook', async () => {
  const { receiver, manager, path, addClient, log, expectLatest } =
    await listenFor('client.created');
  receiver.status = 410;
  await manager.post(`${path}/test`);
  await expectLatest({ event: 'webhook.test', state: 'FAILED' });
  expect(await manager.get(path)).toMatchObject({ active: false, failed: 1 });
  await addClient('Ben');
  expect(await log()).toHaveLength(1);
});

test('a receiver that switches protocol has failed, and holds nothing up', async () => {
  const { receiver, manager, path, expectLatest } = await listenFor('client.created');
  Object.assign(receiver, { status: 101, headers: { connection: 'upgrade', upgrade: 'other' } });
  await manager.post(`${path}/test`);
  await expectLatest({ state: 'WAITING', lastAnswer: expect.stringContaining('closed') });
});

test('private addresses are refused unless the operator allows them', async () => {
  const { receiver, manager, path, expectLatest } = await listenFor('client.created');
  const byName = `http://localhost:${receiver.port}/hook`;
  const named = await manager.post('webhooks', {
    name: 'Named',
    url: byName,
    events: ['client.erased'],
  });
  await site.restart({ WEBHOOKS_PRIVATE: 'off' });

  for (const url of [receiver.url, byName]) {
    expect((await manager.try.patch(path, { url })).body.code).toBe('PRIVATE_ADDRESS');
  }
  const refused = { tries: 1, lastAnswer: expect.stringContaining('private') };
  await manager.post(`${path}/test`);
  await expectLatest(refused);
  await manager.post(`webhooks/${named.id}/test`);
  await expect
    .poll(() => manager.get(`webhooks/${named.id}/deliveries`))
    .toMatchObject({ items: [refused] });
  expect(receiver.requests).toEqual([]);
});
