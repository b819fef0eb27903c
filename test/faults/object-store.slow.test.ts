import { randomBytes } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { withFile } from '../support/caller.ts';
import { openDiary } from '../support/diary.ts';
import { hasSeaweed, startObjectStore } from '../support/object-store.ts';
import { afterBytes, faultyLine } from './support/faulty-line.ts';
import { expectToStream, NO_MEMORY_GAUGE } from './support/huge-upload.ts';
import {
  contentOf,
  degraded,
  download,
  health,
  install,
  NO_STORE,
  PATIENTLY,
  READY,
  start,
  sweepNextDay,
} from './support/installation.ts';
import { awaitVideo, beginPart, MB, sendForm } from './support/uploads.ts';

let store;
beforeAll(async () => void (store = hasSeaweed ? await startObjectStore() : undefined));
afterAll(() => store?.stop());
beforeEach(({ skip }) => skip(!hasSeaweed, 'SeaweedFS’s weed is not on the PATH'));

/** More than two of the parts in which a file goes to the store. */
const SCAN = randomBytes(20 * MB);

async function throughFaultyLine() {
  const line = await faultyLine(store.settings.S3_ENDPOINT);
  const settings = await install('postgres', { ...store.settings, S3_ENDPOINT: line.url });
  const server = await start(settings);
  const clinic = await openDiary(server);
  const { desk, client } = clinic;
  const count = async (query) => (await store.list(query)).split(`<Key>${clinic.id}/`).length - 1;
  return {
    ...{ ...clinic, line, settings, server },
    upload: (content) => sendForm(server, desk, client.id, content),
    holdings: async () => ({
      records: (await desk.get(`clients/${client.id}/files`)).total,
      objects: await count(`?prefix=${clinic.id}/`),
      unfinished: await count('?uploads'),
    }),
  };
}

test('a store that fails is named, leaves nothing behind, and is used again once back', async () => {
  const { line, settings, server, desk, upload, holdings, ...clinic } = await throughFaultyLine();
  const kept = (await upload(SCAN)).body.data;
  const video = await awaitVideo(server, desk, 2 * SCAN.length);
  const sendPart = () => beginPart(server, desk, video.path, 0, SCAN.length).finish(SCAN);

  for (const fate of ['http 503', 'cut']) {
    line.fault = () => fate;
    expect((await upload(Buffer.from('A short letter'))).body).toEqual(NO_STORE);
    expect((await sendPart()).body).toEqual(NO_STORE);
    expect(await (await download(server, desk, kept)).json()).toEqual(NO_STORE);
    expect(await health(server)).toEqual(degraded('files'));
    await clinic.addClient('Served meanwhile');

    // Between two parts, when it cannot even be told to drop the first.
    line.fault = afterBytes('sent', 10 * MB, fate);
    expect((await upload(SCAN)).body).toEqual(NO_STORE);
  }
  // It stores the file, and its answer is lost.
  line.fault = ({ answered }) => answered && 'cut';
  expect((await upload(Buffer.from('A short letter'))).body).toEqual(NO_STORE);
  // A download that breaks off must not pass for the whole file.
  line.fault = afterBytes('answered', MB, 'cut');
  await expect(contentOf(server, desk, kept)).rejects.toThrow();

  line.fault = undefined;
  expect(await holdings()).toEqual({ records: 1, objects: 2, unfinished: 2 });
  await sweepNextDay(settings);
  expect(await holdings()).toEqual({ records: 1, objects: 1, unfinished: 0 });
  expect(SCAN.equals(await contentOf(server, desk, kept))).toBe(true);
  expect((await sendPart()).status).toBe(204);
  expect(await health(server)).toEqual(READY);
});

test('a store that hangs, before its answer or within it, is given up on', async () => {
  const { line, server, desk, upload, holdings } = await throughFaultyLine();
  const kept = (await upload(SCAN)).body.data;
  line.fault = afterBytes('answered', MB, 'hang');
  const stalled = (await download(server, desk, kept)).arrayBuffer().catch(() => 'broken off');
  const hasStalled = line.fault;
  line.fault = (piece) => (piece.sent ? 'hang' : hasStalled(piece));

  const [uploaded, fetched] = await Promise.all([
    upload(Buffer.from('A short letter')),
    download(server, desk, kept),
  ]);
  expect([uploaded.body, await fetched.json()]).toEqual([NO_STORE, NO_STORE]);
  expect(await stalled).toBe('broken off');

  line.fault = undefined;
  expect((await upload(Buffer.from('A short letter'))).status).toBe(200);
  expect(await holdings()).toEqual({ records: 2, objects: 2, unfinished: 0 });
});

test('an import waits for the store without spinning, and then ends by itself', async () => {
  const { line, desk } = await throughFaultyLine();
  line.fault = ({ sent }) => (sent?.includes('DELETE /') ? 'cut' : undefined);
  const file = withFile('clients.csv', 'First name,Last name\nIda,Berg\n');
  expect((await desk.try.post('imports/clients', file)).body).toEqual(NO_STORE);

  line.fault = undefined;
  await expect
    .poll(async () => (await desk.get('imports')).items, PATIENTLY)
    .toMatchObject([{ status: 'DONE', created: 1 }]);
});

test('a large upload streams to the store', async ({ skip }) => {
  skip(Boolean(NO_MEMORY_GAUGE), NO_MEMORY_GAUGE);
  await expectToStream(await install('postgres', store.settings));
});
