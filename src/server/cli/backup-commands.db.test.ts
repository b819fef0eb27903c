import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { withFile } from '../../../test/support/caller.ts';
import { openClinic } from '../../../test/support/clinic.ts';
import { at, BEFORE, openDiary } from '../../../test/support/diary.ts';
import { unzip } from '../../../test/support/downloads.ts';
import { PNG } from '../../../test/support/pictures.ts';
import { BUILT, runKinehub } from '../../../test/support/server-process.ts';
import { isEmbedded, useServer } from '../../../test/support/test-server.ts';
import { sendOrder, takeOrders } from './operator/socket.ts';

const site = useServer({ now: BEFORE });
let ours, theirs, stopTakingOrders;

async function kinehub(...args) {
  const run = runKinehub(BUILT, args, site.settings);
  return { status: await run.exited, output: run.output };
}

beforeAll(async () => {
  ours = await openDiary(site, { timeZone: 'Europe/Berlin' });
  theirs = await openClinic(site, { name: 'Other Physio' });
  await theirs.practitioner.post('clients', { firstName: 'Theirs' });
  stopTakingOrders = await takeOrders(site.platform);
});
afterAll(() => stopTakingOrders());

test('a backup is made while the server runs, and can be checked', async () => {
  const file = join(site.dataDir, 'by hand.zip');
  const made = await kinehub('backup', file);
  expect(made).toMatchObject({
    status: 0,
    output: expect.stringMatching(/^Reading the database…/),
  });
  expect(made.output).toContain('Backed up 2 clinics');
  expect(/paused for [\d.]+ seconds/.test(made.output)).toBe(isEmbedded());
  expect((await kinehub('restore', '--check', file)).output).toContain('The backup is whole');
});

test('an export has one clinic’s records and files, and nothing secret', async () => {
  const { desk, client } = ours;
  const formula = await ours.addClient('=1+1', { dateOfBirth: '1980-01-01', tags: ['Runner'] });
  await ours.book(at('09:00'));
  await desk.post(`clients/${client.id}/files`, withFile('a:b.png', PNG));
  const file = join(site.dataDir, 'clinic.zip');
  const exportTo = (clinic) =>
    sendOrder(site.dataDir, { command: 'export', input: { file, clinic } }, () => {});
  await expect(exportTo()).rejects.toThrow('There are 2 clinics. Name one with --clinic');
  expect((await kinehub('export', file, '--clinic', ours.manager.email)).status).toBe(0);
  expect((await stat(file)).mode & 0o777).toBe(0o600);

  const zip = await unzip(await readFile(file));
  const json = (name) => JSON.parse(zip[`json/${name}.json`]);
  const csv = (name) =>
    Papa.parse(zip[`csv/${name}.csv`].toString(), { header: true, skipEmptyLines: true }).data;
  expect(json('clients')).toContainEqual(
    expect.objectContaining({ firstName: '=1+1', dateOfBirth: '1980-01-01', tags: ['Runner'] }),
  );
  expect(csv('clients').find(({ id }) => id === formula.id).firstName).toBe("'=1+1");
  expect(csv('diary')).toMatchObject([
    { date: '2027-03-01', startTime: '10:00', client: 'Ada Okafor', service: 'Follow-up' },
  ]);
  const [{ storageKey: path }] = json('clientFiles');
  expect(path).toMatch(new RegExp(`^files/clients/${client.id}/\\w{8} a_b.png$`));
  expect(zip[path]).toEqual(PNG);
  expect(json('users')).toMatchObject([{ email: ours.manager.email }]);
  expect(json('auditLog').map(({ action }) => action)).toContain('clinic.exported');

  const { tables } = JSON.parse(zip['manifest.json']);
  for (const { name, rows } of tables)
    expect([name, json(name).length, csv(name).length]).toEqual([name, rows, rows]);
  const { columns } = tables.find(({ name }) => name === 'appointments');
  expect(columns).toContainEqual({ name: 'clientId', type: 'uuid', refersTo: 'clients' });
  expect(zip['README.md'].toString()).toContain('manifest.json');

  const everything = Object.values(zip).join();
  for (const foreign of ['Theirs', theirs.id, theirs.manager.email, '$argon2', ours.joinCode])
    expect(everything).not.toContain(foreign);
});

test.skipIf(isEmbedded())('a failure is one line', async () => {
  expect(await kinehub('restore', 'package.json')).toEqual({
    status: 1,
    output: expect.stringMatching(
      /^kinehub: \S+ is not a Kinehub backup, or has been cut short.\n$/,
    ),
  });
});
