import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { withFile } from '../../../../test/support/caller.ts';
import { openClinic } from '../../../../test/support/clinic.ts';
import { hasSeaweed, startObjectStore } from '../../../../test/support/object-store.ts';
import { PNG } from '../../../../test/support/pictures.ts';
import { isEmbedded, useServer } from '../../../../test/support/test-server.ts';

const site = useServer();
let clinic, practitioner, staff;

beforeAll(async () => {
  clinic = await openClinic(site);
  practitioner = clinic.practitioner;
  staff = await clinic.hire('STAFF');
});

const newRecord = async () =>
  `clients/${(await staff.post('clients', { firstName: 'Ada' })).id}/files`;
const follow = (url, headers = {}) => fetch(site.url + url, { headers });
const bytesOf = async (response) => Buffer.from(await response.arrayBuffer());
const namesIn = async (who, files, query) =>
  (await who.get(files, query)).items.map(({ name }) => name);
async function stored(name, content) {
  const file = await practitioner.post(await newRecord(), withFile(name, content));
  return { ...file, ...(await practitioner.get(`files/${file.id}/link`)) };
}

test('a file is clinical unless marked: staff can add one, and then cannot reach it', async () => {
  const files = await newRecord();
  const scan = await staff.post(files, withFile('scan.png', PNG));
  await staff.post(files, withFile('card.png', PNG, { clinical: false }));

  expect(await namesIn(practitioner, files)).toEqual(['card.png', 'scan.png']);
  expect(await namesIn(staff, files)).toEqual(['card.png']);
  expect(await namesIn(staff, files, { search: 'scan' })).toEqual([]);
  expect((await staff.try.get(`files/${scan.id}/link`)).status).toBe(403);
  expect((await staff.try.patch(`files/${scan.id}`, { clinical: false })).status).toBe(403);

  await practitioner.patch(`files/${scan.id}`, { clinical: false });
  expect(await namesIn(staff, files)).toEqual(['card.png', 'scan.png']);
});

test('a removed file is kept, and can be restored', async () => {
  const files = await newRecord();
  const { id, version } = await practitioner.post(files, withFile('scan.png', PNG));
  await practitioner.patch(`files/${id}`, { removed: true, version });
  expect(await namesIn(practitioner, files)).toEqual([]);
  expect(await namesIn(practitioner, files, { removed: true })).toEqual(['scan.png']);
  expect((await practitioner.try.patch(`files/${id}`, { removed: false, version })).status).toBe(
    409,
  );
  await practitioner.patch(`files/${id}`, { removed: false });
  expect(await namesIn(practitioner, files)).toEqual(['scan.png']);
});

test('a link hides the file’s name, cannot be altered, expires, and is audited', async () => {
  const { viewUrl, downloadUrl, clientId } = await stored('Ελένη "knee".png', PNG);
  const token = Buffer.from(viewUrl.split('=')[1], 'base64url');
  expect(token.toString('latin1')).not.toContain('knee');

  const shown = await follow(viewUrl);
  expect(shown.headers.get('content-type')).toBe('image/png');
  expect(shown.headers.get('content-disposition')).toMatch(/^inline/);
  expect(await bytesOf(shown)).toEqual(PNG);
  const saved = (await follow(downloadUrl)).headers.get('content-disposition');
  expect(saved).toMatch(/^attachment/);
  expect(saved).toContain(encodeURIComponent('Ελένη'));

  token[20] ^= 1;
  for (const link of [token.toString('base64url'), '', 'x']) {
    expect((await follow(`/v1/stored?link=${link}`)).status).toBe(403);
  }
  site.travel({ minutes: 4 });
  expect((await follow(viewUrl)).status).toBe(200);
  site.travel({ minutes: 6 });
  expect((await (await follow(viewUrl)).json()).code).toBe('LINK_EXPIRED');

  const { items } = await clinic.manager.get('audit-log', { action: 'client.file-opened' });
  expect(items[0].subjectId).toBe(clientId);
});

test.each([
  ['page.png', '<html><script>alert(1)</script></html>'],
  [
    'drawing.svg',
    '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>',
  ],
])('%s, which could run, is only ever a download', async (name, content) => {
  const { headers } = await follow((await stored(name, content)).viewUrl);
  expect(headers.get('content-type')).toBe('application/octet-stream');
  expect(headers.get('content-disposition')).toMatch(/^attachment/);
  expect(headers.get('content-security-policy')).toContain('sandbox');
});

test('an empty file and one past the limit are refused with the reason', async () => {
  const files = await newRecord();
  expect((await staff.try.post(files, withFile('a', ''))).body.message).toBe('This file is empty.');
  const { status, body } = await staff.try.post(
    files,
    withFile('a', Buffer.alloc(50 * 2 ** 20 + 1)),
  );
  expect([status, body.message]).toEqual([413, 'The file is larger than 50 MB.']);
  expect(await namesIn(practitioner, files)).toEqual([]);
});

async function expectRangesToBeServed() {
  const { viewUrl } = await stored('digits', '0123456789');
  const answer = async (range) => {
    const response = await follow(viewUrl, { range });
    return [response.status, response.headers.get('content-range'), await response.text()];
  };
  expect(await answer('bytes=2-4')).toEqual([206, 'bytes 2-4/10', '234']);
  expect(await answer('bytes=0-0')).toEqual([206, 'bytes 0-0/10', '0']);
  expect(await answer('bytes=7-')).toEqual([206, 'bytes 7-9/10', '789']);
  expect(await answer('bytes=-2')).toEqual([206, 'bytes 8-9/10', '89']);
  expect(await answer('bytes=8-99')).toEqual([206, 'bytes 8-9/10', '89']);
  expect(await answer('bytes=0-1,4-5')).toEqual([200, null, '0123456789']);
  expect((await answer('bytes=10-')).slice(0, 2)).toEqual([416, 'bytes */10']);
}

test('ranges are served', expectRangesToBeServed);

describe.skipIf(isEmbedded() || !hasSeaweed)('in S3 (needs SeaweedFS’s `weed` on the PATH)', () => {
  let store;
  const storedKeys = async () => (await store.list(`?prefix=${clinic.id}/`)).match(/<Key>/g) ?? [];
  beforeAll(async () => {
    store = await startObjectStore();
    await site.restart(store.settings);
  });
  afterAll(() => store?.stop());

  test('ranges are served', expectRangesToBeServed);

  test.each([1000, 8 * 2 ** 20, 17 * 2 ** 20])('%i bytes come back whole', async (size) => {
    const content = randomBytes(size);
    const before = await storedKeys();
    const { downloadUrl } = await stored('scan', content);
    expect((await bytesOf(await follow(downloadUrl))).equals(content)).toBe(true);
    expect(await storedKeys()).toHaveLength(before.length + 1);
  });

  test('a key is not on disk, and a removed one is missing', async () => {
    const { storage } = site.platform;
    const key = await storage.put(clinic.id, [PNG]);
    expect(existsSync(join(site.dataDir, 'files', key))).toBe(false);
    await storage.remove(key);
    await expect(storage.read(key)).rejects.toMatchObject({ code: 'ENOENT' });
  });

  test('a refused upload leaves neither object nor parts', async () => {
    const before = await storedKeys();
    const tooLarge = withFile('a', Buffer.alloc(50 * 2 ** 20 + 1));
    expect((await staff.try.post(await newRecord(), tooLarge)).status).toBe(413);
    expect(await storedKeys()).toEqual(before);
    expect(await store.list('?uploads')).not.toContain('<UploadId>');
  });

  test('a store that refuses is named as the cause, and no file is listed', async () => {
    await site.restart({ S3_SECRET_ACCESS_KEY: 'wrong' });
    const files = await newRecord();
    const { status, body } = await staff.try.post(files, withFile('scan.png', PNG));
    expect([status, body.code]).toEqual([503, 'STORAGE_UNAVAILABLE']);
    expect(await namesIn(practitioner, files)).toEqual([]);
  });
});
