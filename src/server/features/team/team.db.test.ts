import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { caller, withFile } from '../../../../test/support/caller.ts';
import { openClinic, PASSWORD, signUp } from '../../../../test/support/clinic.ts';
import { nextMail } from '../../../../test/support/outbox.ts';
import { PNG } from '../../../../test/support/pictures.ts';
import { useServer } from '../../../../test/support/test-server.ts';

const site = useServer();
const logIn = ({ email }) => caller(site).try.post('auth/login', { email, password: PASSWORD });

test('the manager hears of a sign-up by join code, and the newcomer of each decision', async () => {
  const { manager, joinCode } = await openClinic(site);
  const newcomer = await signUp(site, { joinCode, role: 'STAFF', firstName: 'Ann & <b>' });
  expect((await nextMail(site, manager.email)).text).toContain(
    `Ann & <b> Lindqvist (${newcomer.email})`,
  );
  expect((await manager.get('team', { approvalStatus: 'PENDING' })).items).toMatchObject([
    { id: newcomer.id },
  ]);

  await manager.patch(`team/${newcomer.id}`, { approvalStatus: 'REJECTED' });
  expect((await nextMail(site, newcomer.email)).text).toContain('rejected');
  expect((await logIn(newcomer)).body.code).toBe('REJECTED');

  await manager.patch(`team/${newcomer.id}`, { approvalStatus: 'APPROVED' });
  expect((await nextMail(site, newcomer.email)).text).toContain('approved you as Staff');
  expect((await logIn(newcomer)).status).toBe(200);
});

test('deactivation holds from the next request', async () => {
  const { manager, hire } = await openClinic(site);
  const staff = await hire('STAFF');
  await manager.patch(`team/${staff.id}`, { active: false });
  expect((await staff.try.get('clients')).status).toBe(401);
  expect((await manager.get('team', { active: false })).items).toMatchObject([{ id: staff.id }]);
});

test('title, registration number and colour are set and cleared', async () => {
  const { manager, practitioner } = await openClinic(site);
  const path = `team/${practitioner.id}`;
  const details = { title: 'Physiotherapist', registrationNumber: 'PH 10442', colour: '#1d4ed8' };
  const { version } = await manager.patch(path, details);
  expect(await manager.get(path)).toMatchObject(details);
  expect((await manager.patch(path, { title: '', version })).title).toBeNull();
  expect((await manager.try.patch(path, { title: 'Lead', version })).status).toBe(409);
});

describe('managers', () => {
  test('the last one cannot deactivate or reject themselves', async () => {
    const { manager } = await openClinic(site);
    for (const change of [{ active: false }, { approvalStatus: 'REJECTED' }]) {
      expect((await manager.try.patch(`team/${manager.id}`, change)).body.code).toBe(
        'LAST_MANAGER',
      );
    }
  });

  test('of two who deactivate each other at once, one remains', async () => {
    const { manager, hire } = await openClinic(site);
    const staff = await hire('STAFF');
    const { id } = await manager.post(`team/${staff.id}/roles`, { role: 'MANAGER' });
    const second = caller(site, await staff.post('auth/switch', { membershipId: id }));
    const answers = await Promise.all([
      manager.try.patch(`team/${id}`, { active: false }),
      second.try.patch(`team/${manager.id}`, { active: false }),
    ]);
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
  });

  test('handing over ends one’s own role as manager, and no other', async () => {
    const { manager, practitioner, hire } = await openClinic(site);
    const staff = await hire('STAFF');
    const toSelf = await manager.try.post(`team/${practitioner.id}/hand-over`);
    expect(toSelf.body.code).toBe('OWN_ACCOUNT');

    const successor = await manager.post(`team/${staff.id}/hand-over`);
    expect(successor).toMatchObject({ email: staff.email, role: 'MANAGER', active: true });
    expect((await manager.try.get('team')).status).toBe(401);
    expect((await practitioner.try.get('clients')).status).toBe(200);
  });

  test('someone who awaits approval is given no further role', async () => {
    const { manager, joinCode } = await openClinic(site);
    const { id } = await signUp(site, { joinCode, role: 'STAFF' });
    expect((await manager.try.post(`team/${id}/hand-over`)).body.code).toBe('NOT_ON_TEAM');
  });

  test('one who gave up treating takes the same membership up again', async () => {
    const { manager, practitioner } = await openClinic(site);
    await manager.patch(`team/${practitioner.id}`, { active: false });
    const given = await manager.post(`team/${manager.id}/roles`, { role: 'PRACTITIONER' });
    expect(given).toMatchObject({ id: practitioner.id, active: true });
  });
});

test('a photo must be a picture, is served so that it cannot run, and leaves no file behind', async () => {
  const { id, manager, practitioner } = await openClinic(site);
  const path = `team/${practitioner.id}/photo`;
  const upload = async (content) =>
    (await manager.try.put(path, withFile('me.jpg', content))).status;
  const files = () => readdir(join(site.dataDir, 'files', id));

  for (const content of ['', '<svg xmlns="http://www.w3.org/2000/svg"/>', PNG.subarray(0, 40)]) {
    expect(await upload(content)).toBe(400);
  }
  expect(await upload(Buffer.concat([PNG, Buffer.alloc(5 * 2 ** 20)]))).toBe(413);
  expect([await upload(PNG), await upload(PNG)]).toEqual([200, 200]);
  await expect.poll(files).toHaveLength(1);

  const { headers } = await practitioner.try.get(path);
  expect(headers.get('content-type')).toBe('image/png');
  expect(headers.get('content-security-policy')).toContain('sandbox');

  await manager.delete(path);
  await expect.poll(files).toEqual([]);
  expect((await manager.get(`team/${practitioner.id}`)).photoId).toBeNull();
});
