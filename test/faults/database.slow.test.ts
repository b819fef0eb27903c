import { expect, test } from 'vitest';
import { withFile } from '../support/caller.ts';
import { openDiary } from '../support/diary.ts';
import { faultyLine } from './support/faulty-line.ts';
import {
  contentOf,
  expectAtWork,
  filesIn,
  health,
  install,
  NO_DATABASE,
  openScreen,
  PATIENTLY,
  READY,
  start,
  sweepNextDay,
} from './support/installation.ts';
import { installOnOwnCluster } from './support/own-cluster.ts';
import { beginForm, MB } from './support/uploads.ts';

const UNHEALTHY = { httpStatus: 503, code: 'DATABASE_UNAVAILABLE' };

async function throughFaultyLine() {
  const settings = await install('postgres');
  const line = await faultyLine(settings.DATABASE_URL);
  const server = await start({ ...settings, DATABASE_URL: line.url });
  return { settings, line, server, clinic: await openDiary(server) };
}

test('while the database restarts each answer says so, and afterwards everything works', async () => {
  const { cluster, settings } = await installOnOwnCluster();
  const server = await start(settings);
  const clinic = await openDiary(server);
  const { desk, client } = clinic;
  const screen = openScreen(server, desk);

  for (const fail of [cluster.shutDown, cluster.crash]) {
    const upload = await beginForm(server, desk, client.id, MB);
    const stored = (await filesIn(server, 'files')).length;
    await upload.send(Buffer.alloc(MB / 2));
    await expect.poll(() => filesIn(server, 'files'), PATIENTLY).toHaveLength(stored + 1);
    await expect.poll(() => screen.connections, PATIENTLY).toBeGreaterThan(0);
    const { connections } = screen;
    await fail();

    await upload.send(Buffer.alloc(MB / 2));
    const answers = [
      await upload.finish(),
      await desk.try.post('clients', { firstName: 'Unsaved' }),
      await desk.try.get('clients'),
      await desk.try.post('auth/login', { email: desk.email, password: 'any at all' }),
      // A 401 here would log everybody out.
      await desk.try.post('auth/refresh-token', { refreshToken: desk.refreshToken }),
    ];
    for (const { body } of answers) expect(body).toEqual(NO_DATABASE);
    expect(await health(server)).toEqual(UNHEALTHY);

    cluster.start();
    // A screen refetches when it connects again, which makes up for the events that it missed.
    await expect.poll(() => screen.connections, PATIENTLY).toBeGreaterThan(connections);
    await expectAtWork(server, clinic, screen);
  }

  expect((await desk.get('clients', { search: 'Unsaved' })).total).toBe(0);
  expect((await desk.get(`clients/${client.id}/files`)).total).toBe(0);
  await sweepNextDay(settings);
  expect(await filesIn(server, 'files')).toEqual([]);
});

test('a database that falls silent is given up on, and found again', async () => {
  const { line, server, clinic } = await throughFaultyLine();
  const screen = openScreen(server, clinic.desk);
  line.fault = () => 'hang';
  const [{ body }, state] = await Promise.all([
    clinic.desk.try.post('clients', { firstName: 'Unsaved' }),
    health(server),
  ]);
  expect([body, state]).toEqual([NO_DATABASE, UNHEALTHY]);

  line.fault = undefined;
  await expectAtWork(server, clinic, screen);
});

test('when the answer to a commit is lost, a payment is taken once and a file stays whole', async () => {
  const { settings, line, server, clinic } = await throughFaultyLine();
  const { desk, client } = clinic;
  async function losingCommit(marker, send) {
    let connection;
    line.fault = ({ sent, answered, through }) => {
      if (sent?.includes(marker)) connection = through;
      return through === connection && answered?.includes('COMMIT') ? 'cut' : undefined;
    };
    expect((await send()).body).toEqual(NO_DATABASE);
    line.fault = undefined;
    await expect.poll(() => health(server), PATIENTLY).toEqual(READY);
  }

  const payment = { clientId: client.id, amount: 4500, method: 'CASH' };
  const pay = () => desk.try.post('payments', payment, { 'idempotency-key': 'one-payment' });
  await losingCommit('one-payment', pay);
  expect((await desk.get('payments')).total).toBe(1);
  expect((await pay()).status).toBe(200);
  expect((await desk.get('payments')).total).toBe(1);

  const files = `clients/${client.id}/files`;
  await losingCommit('referral.txt', () => desk.try.post(files, withFile('referral.txt', 'Knee')));
  await sweepNextDay(settings);
  const [file] = (await desk.get(files)).items;
  expect(String(await contentOf(server, desk, file))).toBe('Knee');
});
