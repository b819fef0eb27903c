import { randomBytes } from 'node:crypto';
import { stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDiary } from '../support/diary.ts';
import { clip, prepared, sendPart } from '../support/videos.ts';
import { expectToStream, NO_MEMORY_GAUGE } from './support/huge-upload.ts';
import {
  contentOf,
  filesIn,
  health,
  install,
  PATIENTLY,
  READY,
  start,
  sweepNextDay,
} from './support/installation.ts';
import { awaitVideo, beginForm, beginPart, MB, sendForm } from './support/uploads.ts';

/** The sizes of the files that are being written. */
async function drafts(server) {
  const names = (await filesIn(server, 'files')).filter((name) => name.endsWith('.partial'));
  const found = names.map((name) => stat(join(server.dataDir, 'files', name)).catch(() => ({})));
  return (await Promise.all(found)).map(({ size }) => size);
}

const arriving = (server, count) =>
  expect.poll(async () => (await drafts(server)).filter(Boolean), PATIENTLY).toHaveLength(count);

test('an upload that is cut leaves nothing, and a resumable one goes on from there', async () => {
  const server = await start(await install('postgres'));
  const { desk, client } = await openDiary(server);
  for (const bytes of [0, 1, 1000, MB]) {
    const early = await beginForm(server, desk, client.id, MB);
    await early.send(Buffer.alloc(bytes));
    early.cut();
  }
  const upload = await beginForm(server, desk, client.id, 2 * MB);
  await upload.send(Buffer.alloc(MB));
  await arriving(server, 1);
  upload.cut();
  await expect.poll(() => filesIn(server, 'files'), PATIENTLY).toEqual([]);
  expect((await desk.get(`clients/${client.id}/files`)).total).toBe(0);

  const content = clip();
  const half = Math.floor(content.length / 2);
  const video = await awaitVideo(server, desk, content.length);
  const part = beginPart(server, desk, video.path, 0, content.length);
  await part.send(content.subarray(0, half));
  await expect.poll(() => drafts(server), PATIENTLY).toEqual([half]);
  part.cut();
  await expect.poll(video.offset, PATIENTLY).toBe(half);
  expect((await sendPart(server, desk, video.path, half, content.subarray(half))).status).toBe(204);
  expect(await prepared(desk, video.exercise.id)).toMatchObject({ incomingVideo: null, video: {} });
  expect(await health(server)).toEqual(READY);
  expect(server.output).not.toContain('"level":"error"');
});

test.for(['embedded', 'postgres'])(
  'what a crash leaves of uploads is swept, and no other file is (%s)',
  async (database) => {
    const settings = await install(database);
    const server = await start(settings);
    const { id, desk, client } = await openDiary(server);
    const scan = randomBytes(MB);
    const kept = (await sendForm(server, desk, client.id, scan)).body.data;
    const content = clip();
    const video = await awaitVideo(server, desk, content.length);
    await sendPart(server, desk, video.path, 0, content.subarray(0, 1000));
    // As after the database was put back to an earlier day: the only copy of somebody's scan.
    await writeFile(join(server.dataDir, 'files', id, crypto.randomUUID()), scan);
    const wanted = (await filesIn(server, 'files')).sort();

    await (await beginForm(server, desk, client.id, 2 * MB)).send(scan);
    const rest = content.subarray(1000);
    await beginPart(server, desk, video.path, 1000, rest.length).send(rest.subarray(0, 1000));
    await arriving(server, 2);
    await server.stop('SIGKILL');
    expect(await drafts(server)).toHaveLength(2);

    await start(settings);
    if (database === 'postgres') await sweepNextDay(settings);
    await expect
      .poll(async () => (await filesIn(server, 'files')).sort(), PATIENTLY)
      .toEqual(wanted);
    expect(scan.equals(await contentOf(server, desk, kept))).toBe(true);
    expect(await video.offset()).toBe(1000);
    expect((await sendPart(server, desk, video.path, 1000, rest)).status).toBe(204);
    expect(await prepared(desk, video.exercise.id)).toMatchObject({
      incomingVideo: null,
      video: {},
    });
  },
);

test('a file that is far too large is refused before it has arrived, and leaves nothing', async () => {
  const server = await start(await install('postgres'));
  const { desk, client } = await openDiary(server);
  const refusal = { statusCode: 413, message: 'The file is larger than 50 MB.' };

  const declared = await beginForm(server, desk, client.id, 100_000 * MB);
  expect((await declared.answer()).body).toMatchObject(refusal);
  declared.cut();

  const endless = await beginForm(server, desk, client.id);
  void endless.send(Buffer.alloc(60 * MB));
  expect((await endless.answer()).body).toMatchObject(refusal);
  endless.cut();

  // So little too large that its declared length does not give it away.
  const barely = await sendForm(server, desk, client.id, Buffer.alloc(50 * MB + 900_000));
  expect(barely.body).toMatchObject(refusal);

  expect(await filesIn(server, 'files')).toEqual([]);
  expect((await desk.get(`clients/${client.id}/files`)).total).toBe(0);
  expect((await sendForm(server, desk, client.id, Buffer.alloc(MB))).status).toBe(200);
});

test('a large video streams to disk', async ({ skip }) => {
  skip(Boolean(NO_MEMORY_GAUGE), NO_MEMORY_GAUGE);
  await expectToStream(await install('postgres'));
});
