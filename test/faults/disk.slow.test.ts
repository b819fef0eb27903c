import { randomBytes } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { openDiary } from '../support/diary.ts';
import { nextMail } from '../support/outbox.ts';
import {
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
import { MB } from './support/uploads.ts';

beforeEach(({ skip }) => skip(Boolean(NO_SMALL_DISK), NO_SMALL_DISK));

async function openOnSmallDisk(database) {
  const disk = await moveToSmallDisk(await install(database));
  const server = await start(disk.settings);
  return { disk, server, clinic: await openDiary(server) };
}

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
  expect(server.output).toMatch(/PANIC.*pg_wal/);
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
