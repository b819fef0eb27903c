import { expect, test } from 'vitest';
import { caller } from '../../../../test/support/caller.ts';
import { newEmail, openClinic, PASSWORD, signUp } from '../../../../test/support/clinic.ts';
import { nextMail } from '../../../../test/support/outbox.ts';
import { useServer } from '../../../../test/support/test-server.ts';

const site = useServer();
const NEWCOMER = { firstName: 'Ines', lastName: 'Duarte', password: 'marsh copper violin' };

const mailedToken = async (email) =>
  /#(\S+)/.exec((await nextMail(site, email, /invited/)).text)[1];
const read = (token) => caller(site).try.post('auth/invitation', { token });
const accept = (token, person = NEWCOMER) =>
  caller(site).try.post('auth/invitation/accept', { token, ...person });

async function invite(manager, role = 'STAFF', email = newEmail()) {
  const { id } = await manager.post('invitations', { email, role });
  return { id, email, token: await mailedToken(email) };
}

test('reading a link changes nothing; accepting sets a password and needs no approval', async () => {
  const { manager } = await openClinic(site);
  const { email, token } = await invite(manager, 'PRACTITIONER');
  expect((await read(token)).body.data).toEqual({
    clinicName: 'Harbour Physio',
    email,
    role: 'PRACTITIONER',
    hasAccount: false,
  });
  expect((await manager.get('team', { search: email })).total).toBe(0);
  const stored = await site.platform.database.asOwner((db) =>
    db.selectFrom('invitations').selectAll().execute(),
  );
  expect(JSON.stringify(stored)).not.toContain(token.split('.')[1]);

  const common = await accept(token, { ...NEWCOMER, password: 'password123456' });
  expect(common.body.errors[0].path).toBe('password');
  const me = await caller(site, (await accept(token)).body.data).get('auth/me');
  expect(me).toMatchObject({ role: 'PRACTITIONER', profile: { approvalStatus: 'APPROVED' } });
  await caller(site).post('auth/login', { email, password: NEWCOMER.password });
  expect((await manager.get('invitations')).total).toBe(0);
});

test('a link works once, also when used five times at once', async () => {
  const { token } = await invite((await openClinic(site)).manager);
  const answers = await Promise.all(Array.from({ length: 5 }, () => accept(token)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 404, 404, 404, 404]);
});

test('resending replaces the link, and revoking ends it', async () => {
  const { manager } = await openClinic(site);
  const { id, email, token } = await invite(manager);
  await manager.post(`invitations/${id}/resend`);
  const second = await mailedToken(email);
  expect([(await read(token)).status, (await read(second)).status]).toEqual([404, 200]);
  await manager.delete(`invitations/${id}`);
  for (const dead of [second, second.slice(0, 20), `${crypto.randomUUID()}.x`]) {
    expect((await accept(dead)).body.code).toBe('INVITATION_ENDED');
  }
});

test('an existing user joins only by accepting, keeps their password and is not signed in by the link', async () => {
  const { manager } = await openClinic(site);
  const locum = (await openClinic(site)).manager;
  const { email, token } = await invite(manager, 'PRACTITIONER', locum.email);
  const clinicsOfLocum = async () =>
    new Set((await locum.get('auth/me')).memberships.map(({ clinicId }) => clinicId)).size;
  expect(await clinicsOfLocum()).toBe(1);

  expect((await accept(token)).body.data).toEqual({});
  expect(await clinicsOfLocum()).toBe(2);
  const logIn = async (password) =>
    (await caller(site).try.post('auth/login', { email, password })).status;
  expect([await logIn(NEWCOMER.password), await logIn(PASSWORD)]).toEqual([401, 200]);
  const again = await manager.try.post('invitations', { email, role: 'PRACTITIONER' });
  expect(again.body.code).toBe('ALREADY_ON_TEAM');
});

test('a link approves someone who came by the join code too, but brings back nobody deactivated', async () => {
  const { manager, joinCode } = await openClinic(site);
  const { email, token } = await invite(manager);
  const { id } = await signUp(site, { joinCode, role: 'STAFF', email });
  await manager.patch(`team/${id}`, { active: false });
  expect((await accept(token)).status).toBe(404);
  await manager.patch(`team/${id}`, { active: true });
  await accept(token);
  expect((await manager.get(`team/${id}`)).approvalStatus).toBe('APPROVED');
});

test('a link ends when its sender stops being a manager', async () => {
  const { manager, hire } = await openClinic(site);
  const { token } = await invite(manager, 'MANAGER');
  await manager.post(`team/${(await hire('STAFF')).id}/hand-over`);
  expect((await accept(token)).status).toBe(404);
});

test('a link expires after seven days, and can then be sent afresh', async () => {
  const { manager } = await openClinic(site);
  const { id, email, token } = await invite(manager);
  site.travel({ hours: 7 * 24, minutes: 1 });
  expect((await accept(token)).status).toBe(404);
  expect((await manager.get('invitations')).items).toMatchObject([{ id, expired: true }]);
  await manager.post(`invitations/${id}/resend`);
  expect((await accept(await mailedToken(email))).status).toBe(200);
});
