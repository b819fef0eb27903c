import { randomBytes } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { openDiary } from '../support/diary.ts';
import { nextMail } from '../support/outbox.ts';
import { BUILT, runKinehub } from '../support/server-process.ts';
import {
  contentOf,
  degraded,
  DISK_FULL,
  expectAtWork,
  filesIn,
  health,
  install,
  openScreen,
  PATIENTLY,
  READY,
  start,
} from './support/installation.ts';
import { moveToSmallDisk, NO_SMALL_DISK } from './support/small-disk.ts';
import { awaitVideo, beginPart, MB, sendForm } from './support/uploads.ts';

beforeEach(({ skip }) => skip(Boolean(NO_SMALL_DISK), NO_SMALL_DISK));

async function openOnSmallDisk(database) {
  const disk = await moveToSmallDisk(await install(database));
  const server = await start(disk.settings);
  return { disk, server, clinic: await openDiary(server) };
}

test('uploads and backups stop short of filling the disk, so that the diary goes on', async () => {
  const { disk, server, clinic } = await openOnSmallDisk('embedded');
  const { desk, client } = clinic;
  const scan = randomBytes(30 * MB);
  const kept = (await sendForm(server, desk, client.id, scan)).body.data;
  const stored = await filesIn(server, 'files');
  await disk.fill({ leaving: 72 * MB });

  expect((await sendForm(server, desk, client.id, scan)).body).toEqual(DISK_FULL);
  const video = await awaitVideo(server, desk, 2 * scan.length);
  const sendPart = () => beginPart(server, desk, video.path, 0, scan.length).finish(scan);
  expect((await sendPart()).body).toEqual(DISK_FULL);
  expect(await video.offset()).toBe(0);
  expect(await filesIn(server, 'files')).toEqual(stored);
  expect((await desk.get(`clients/${client.id}/files`)).total).toBe(1);

  const backUp = () =>
    runKinehub(BUILT, ['backup', join(server.dataDir, 'all.zip')], disk.settings);
  const failed = backUp();
  expect(await failed.exited).toBe(1);
  expect(failed.output).toContain('No backup was made: The disk is full');
  expect((await readdir(server.dataDir)).filter((name) => name.includes('.zip'))).toEqual([]);
  expect(await filesIn(server, 'spool')).toEqual([]);

  await disk.fill({ leaving: 50 * MB });
  expect(await health(server)).toEqual(degraded('disk'));
  expect((await clinic.tryBook('2025-01-06T09:00:00Z')).status).toBe(200);
  expect(scan.equals(await contentOf(server, desk, kept))).toBe(true);

  await disk.makeRoom();
  expect(await health(server)).toEqual(READY);
  expect(await backUp().exited).toBe(0);
  expect((await sendForm(server, desk, client.id, scan)).status).toBe(200);
  expect((await sendPart()).status).toBe(204);
});

test('on a full disk the embedded database says so, loses nothing, and comes back', async () => {
  const { disk, server, clinic } = await openOnSmallDisk('embedded');
  const { desk, client } = clinic;
  const screen = openScreen(server, desk);
  const notes = `clients/${client.id}/notes`;
  let saved = 0;

  async function writeUntilRefused(leaving) {
    for (; ; saved += 1) {
      await disk.fill({ leaving });
      const note = { text: randomBytes(14_000).toString('base64') };
      const write = () => desk.try.post(notes, note, { 'idempotency-key': `note-${saved}` });
      const { body } = await write();
      if (body.data) continue;
      expect(body).toEqual(DISK_FULL);
      return write;
    }
  }

  // With no room at all, a table cannot grow. With a little, the next 16 MB of the write-ahead log
  // cannot be made, which ends the engine.
  for (const leaving of [0, 4 * MB]) {
    const writeAgain = await writeUntilRefused(leaving);
    await disk.fill();
    expect([degraded('disk'), { httpStatus: 507, code: 'DISK_FULL' }]).toContainEqual(
      await health(server),
    );

    await disk.makeRoom();
    await expectAtWork(server, clinic, screen);
    expect((await writeAgain()).status).toBe(200);
    saved += 1;
    expect((await desk.get(notes, { pageSize: 1 })).total).toBe(saved);
  }
  expect(server.output.match(/PANIC.{0,100}/)?.[0]).toMatch(/could not write.*No space left/);
});

test('mail waits while the outbox has no room, and leaves no half of a file', async () => {
  const { disk, server, clinic } = await openOnSmallDisk('postgres');
  const { desk } = clinic;
  const client = await clinic.addClient('Bea', { email: 'bea@example.test' });
  await disk.fill();

  await desk.post('mails', { clientId: client.id, subject: 'Your insoles', body: 'They are in.' });
  await expect
    .poll(async () => (await desk.get('mails')).items, PATIENTLY)
    .toMatchObject([{ state: 'QUEUED', reason: expect.stringContaining('disk is full') }]);
  expect(await health(server)).toEqual(degraded('disk', 'mail'));

  await disk.makeRoom();
  await expect
    .poll(async () => (await desk.get('mails')).items, PATIENTLY)
    .toMatchObject([{ state: 'SENT' }]);
  expect((await nextMail(server, client.email)).subject).toBe('Your insoles');
  expect((await filesIn(server, 'outbox')).filter((name) => !name.endsWith('.eml'))).toEqual([]);
  expect(await health(server)).toEqual(READY);
});
