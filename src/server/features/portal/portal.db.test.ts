import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { caller } from '../../../../test/support/caller.ts';
import { newEmail, openClinic } from '../../../../test/support/clinic.ts';
import { mailTo, nextCode, nextMail } from '../../../../test/support/outbox.ts';
import { linkIn, portalClient, portalLogin } from '../../../../test/support/portal.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { inClinic } from '../../platform/context.ts';
import { asPortal } from './portal-context.ts';

const site = useServer();
const anyone = caller(site);
let clinic, practitioner, clinicId;

beforeAll(async () => {
  clinic = await openClinic(site);
  ({ practitioner, id: clinicId } = clinic);
});

const seenBy = async (login) =>
  (await login.get('portal/me')).clients.map(({ firstName }) => firstName);
async function withdraw({ email }, clientId) {
  const { items } = await practitioner.get(`clients/${clientId}/portal-access`);
  await practitioner.delete(
    `clients/${clientId}/portal-access/${items.find((each) => each.email === email).loginId}`,
  );
}

test('the only clinic needs no id, until there is another', async () => {
  expect(await anyone.get('portal/clinic')).toMatchObject({ id: clinicId, name: 'Harbour Physio' });
  await openClinic(site);
  expect((await anyone.try.get('portal/clinic')).status).toBe(404);
});

test('a mailed code signs in once, and an uninvited address learns nothing', async () => {
  const { email } = await portalClient(site, clinic);
  const uninvited = await practitioner.post('clients', { firstName: 'Bo', email: newEmail() });
  const unknown = await anyone.try.post('portal/auth/code', { clinicId, email: uninvited.email });
  const known = await anyone.try.post('portal/auth/code', {
    clinicId,
    email: ` ${email.toUpperCase()}`,
  });
  expect([unknown.status, unknown.body]).toEqual([known.status, known.body]);

  const code = await nextCode(site, email);
  expect(await mailTo(site, uninvited.email)).toEqual([]);
  const elsewhere = { clinicId: (await openClinic(site)).id, email, code };
  expect((await anyone.try.post('portal/auth/verify', elsewhere)).body.code).toBe('WRONG_CODE');
  const tokens = await anyone.post('portal/auth/verify', { clinicId, email, code });
  expect(await seenBy(caller(site, tokens))).toEqual(['Ada']);
  expect((await anyone.try.post('portal/auth/verify', { clinicId, email, code })).status).toBe(400);
  expect((await anyone.try.post('auth/refresh-token', tokens)).status).toBe(401);
});

test('five wrong tries end a code', async () => {
  const { email } = await portalClient(site, clinic);
  await anyone.post('portal/auth/code', { clinicId, email });
  const code = await nextCode(site, email);
  for (let tries = 0; tries < 5; tries += 1)
    await anyone.try.post('portal/auth/verify', { clinicId, email, code: 'wrong' });
  expect((await anyone.try.post('portal/auth/verify', { clinicId, email, code })).status).toBe(400);
});

test('a link survives being opened, works once, and names no client', async () => {
  const { id, email } = await practitioner.post('clients', {
    firstName: 'Zebedee',
    email: newEmail(),
  });
  await practitioner.post(`clients/${id}/portal-invitation`);
  const mail = await nextMail(site, email);
  expect(mail.subject + mail.text).not.toContain('Zebedee');
  const link = linkIn(mail);
  await fetch(site.url + link.pathname + link.search);

  const token = link.hash.slice(1);
  expect((await anyone.try.post('portal/auth/refresh-token', { refreshToken: token })).status).toBe(
    401,
  );
  const answers = await Promise.all(
    [1, 2, 3].map(() => anyone.try.post('portal/auth/link', { token })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400]);
});

test('an address sees whom the clinic has linked to it, until that is withdrawn', async () => {
  const mother = await portalClient(site, clinic, { firstName: 'Ines', dateOfBirth: '1985-01-01' });
  const child = await practitioner.post('clients', {
    firstName: 'Leo',
    dateOfBirth: '2015-01-01',
    email: mother.email,
  });
  expect(await seenBy(mother)).toEqual(['Ines']);

  await portalLogin(site, clinic, child.id, mother.email);
  const father = await portalLogin(site, clinic, child.id);
  expect([await seenBy(mother), await seenBy(father)]).toEqual([['Ines', 'Leo'], ['Leo']]);

  await withdraw(mother, child.id);
  await withdraw(father, child.id);
  expect(await seenBy(mother)).toEqual(['Ines']);
  await practitioner.post(`clients/${child.id}/portal-invitation`, { email: father.email });
  expect((await father.try.get('portal/me')).status).toBe(401);
});

test('the database itself keeps a portal request to reading its own clients', async () => {
  const { clientId } = await portalClient(site, clinic);
  const login = { id: crypto.randomUUID(), email: '', clientIds: [clientId] };
  const run = (work) => inClinic(site.platform, { clinicId }, (ctx) => asPortal(ctx, login, work));
  const ids = ({ db }) => db.selectFrom('clients').select('id').execute();

  const afterTheClinicsWork = async (ctx) => {
    expect((await ctx.asClinic(ids)).length).toBeGreaterThan(1);
    return ids(ctx);
  };
  expect(await run(afterTheClinicsWork)).toEqual([{ id: clientId }]);
  for (const query of [
    sql`select * from notes`,
    sql`select * from users`,
    sql`update clients set note = 'x'`,
  ]) {
    await expect(run(({ db }) => query.execute(db))).rejects.toThrow('permission denied');
  }
});

test('erasing a client takes their address along, and nobody who has died is invited', async () => {
  const ada = await portalClient(site, clinic);
  await practitioner.post(`clients/${ada.clientId}/erasure`);
  expect((await ada.try.get('portal/me')).status).toBe(401);
  const logins = await inClinic(site.platform, { clinicId }, ({ db }) =>
    db.selectFrom('portalLogins').select('email').execute(),
  );
  expect(logins).not.toContainEqual({ email: ada.email });

  const { id } = await practitioner.post('clients', {
    firstName: 'Cy',
    email: newEmail(),
    deceased: true,
    dateOfDeath: '2020-01-01',
  });
  expect((await practitioner.try.post(`clients/${id}/portal-invitation`)).body.message).toBe(
    'This client has died.',
  );
});

test('a device stays in while it is used, and ends with signing out or 90 quiet days', async () => {
  const [keen, quiet, gone] = [
    await portalClient(site, clinic),
    await portalClient(site, clinic),
    await portalClient(site, clinic),
  ];
  await anyone.post('portal/auth/logout', { refreshToken: gone.refreshToken });
  expect((await gone.try.get('portal/me')).status).toBe(401);
  site.travel({ days: 60 });
  await keen.get('portal/me');
  site.travel({ days: 31 });
  expect([
    (await keen.try.get('portal/me')).status,
    (await quiet.try.get('portal/me')).status,
  ]).toEqual([200, 401]);
});
