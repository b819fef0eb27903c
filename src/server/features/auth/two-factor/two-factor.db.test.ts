import { URI } from 'otpauth';
import { expect, test } from 'vitest';
import {
  isSignedIn,
  logIn,
  mailAbout,
  mailedCode,
  NEW_PASSWORD,
  newUser,
  refusal,
  resetCode,
  statuses,
  tryLogIn,
} from '../../../../../test/support/accounts.ts';
import { caller } from '../../../../../test/support/caller.ts';
import { newEmail, PASSWORD } from '../../../../../test/support/clinic.ts';
import { useServer } from '../../../../../test/support/test-server.ts';
import { totpCode, turnOnTwoFactor } from '../../../../../test/support/two-factor.ts';
import { inTransaction } from '../../../platform/context.ts';
import { startLogin } from '../index.ts';

const site = useServer();
const proof = { currentPassword: PASSWORD };
const REQUIRED = [403, 'TOTP_REQUIRED'];
const WRONG = [400, 'totp'];
const now = () => site.platform.clock().epochMilliseconds;

/** A user with two-factor on, whose `nextTotp` waits until the app shows a new code. */
async function guardedUser() {
  const user = await newUser(site);
  const { secret, recoveryCodes } = await turnOnTwoFactor(user, now());
  function nextTotp() {
    site.travel({ seconds: 30 });
    return totpCode(secret, { at: now() });
  }
  return Object.assign(user, { secret, recoveryCodes, nextTotp });
}

test('it is on only once a code has come back, which signs out the other devices', async () => {
  const user = await newUser(site);
  const { uri, secret } = await user.post('auth/two-factor/set-up', proof);
  const app = URI.parse(uri);
  expect([app.issuer, app.label, app.secret.base32]).toEqual(['Kinehub', user.email, secret]);
  const laptop = await logIn(site, user.email);

  const totp = app.generate({ timestamp: now() });
  expect(refusal(await user.try.post('auth/two-factor/on', { totp: '12345é' }))).toEqual(WRONG);
  expect((await laptop.try.post('auth/two-factor/on', { totp })).status).toBe(409);
  await user.post('auth/two-factor/on', { totp });
  expect((await user.get('profile')).twoFactor).toMatchObject({
    isOn: true,
    recoveryCodesLeft: 10,
  });
  expect(await isSignedIn(laptop)).toBe(false);
});

test('login asks for the code, and only after the right password', async () => {
  const { email, nextTotp } = await guardedUser();
  expect((await tryLogIn(site, email, { password: 'wrong' })).status).toBe(401);
  expect(refusal(await tryLogIn(site, email))).toEqual(REQUIRED);
  expect((await tryLogIn(site, email, { password: 'wrong', totp: nextTotp() })).status).toBe(401);
  expect((await tryLogIn(site, email, { totp: nextTotp().replace(/.../, '$& ') })).status).toBe(
    200,
  );
});

test('a code works once, even when it is sent three times together, and not when old', async () => {
  const { email, nextTotp } = await guardedUser();
  const totp = nextTotp();
  const answers = await Promise.all([1, 2, 3].map(() => tryLogIn(site, email, { totp })));
  expect(statuses(answers)).toEqual([200, 400, 400]);

  const old = nextTotp();
  site.travel({ seconds: 60 });
  expect(refusal(await tryLogIn(site, email, { totp: old }))).toEqual(WRONG);
});

test('ten wrong codes lock it for an hour, through login and reset alike', async () => {
  const { email, nextTotp } = await guardedUser();
  for (let guess = 0; guess < 10; guess += 1) await tryLogIn(site, email, { totp: 'wrong' });
  const reset = {
    email,
    code: await resetCode(site, email),
    password: NEW_PASSWORD,
    totp: nextTotp(),
  };
  expect((await caller(site).try.post('auth/reset', reset)).status).toBe(429);
  site.travel({ hours: 1 });
  expect((await tryLogIn(site, email, { totp: nextTotp() })).status).toBe(200);
});

test('a recovery code works once, however it is typed, and its use is told by mail', async () => {
  const user = await guardedUser();
  const [code] = user.recoveryCodes;
  const typed = code.toLowerCase().replaceAll('-', ' ').replaceAll('o', '0');
  expect((await tryLogIn(site, user.email, { totp: typed })).status).toBe(200);
  expect(refusal(await tryLogIn(site, user.email, { totp: code }))).toEqual(WRONG);
  expect((await user.get('profile')).twoFactor.recoveryCodesLeft).toBe(9);
  await mailAbout(site, user.email, /recovery codes was used/);
});

test('new recovery codes void the old, and nobody else’s work', async () => {
  const [user, other] = [await guardedUser(), await guardedUser()];
  const renewed = await user.post('auth/two-factor/recovery-codes', {
    ...proof,
    totp: user.nextTotp(),
  });
  const tryCode = async ({ recoveryCodes }) =>
    (await tryLogIn(site, user.email, { totp: recoveryCodes[0] })).status;
  expect([await tryCode(user), await tryCode(other), await tryCode(renewed)]).toEqual([
    400, 400, 200,
  ]);
});

test('a reset does not get round it, and changes nothing without it', async () => {
  const user = await guardedUser();
  const { email } = user;
  const input = { email, code: await resetCode(site, email), password: NEW_PASSWORD };
  const reset = (totp) => caller(site).try.post('auth/reset', { ...input, totp });
  expect(refusal(await reset())).toEqual(REQUIRED);
  expect(refusal(await reset('wrong'))).toEqual(WRONG);
  expect(await isSignedIn(user)).toBe(true);

  expect((await reset(user.nextTotp())).status).toBe(200);
  expect(refusal(await tryLogIn(site, email, { password: NEW_PASSWORD }))).toEqual(REQUIRED);
});

test('signing up for a further clinic does not get round it', async () => {
  const { email, nextTotp } = await guardedUser();
  const person = { email, password: PASSWORD, firstName: 'A', lastName: 'B' };
  await caller(site).post('auth/register', { ...person, clinicName: 'Back Door' });
  const code = await mailedCode(site, email);
  const verify = (totp) => caller(site).try.post('auth/verify/email', { email, code, totp });
  expect(refusal(await verify())).toEqual(REQUIRED);
  expect((await verify(nextTotp())).status).toBe(200);
});

test('no other feature can start a login without it', async () => {
  const { id: userId } = await (await guardedUser()).get('auth/me');
  const started = inTransaction(site.platform, (ctx) =>
    startLogin(ctx, { address: '', userAgent: '' }, { userId, membershipId: null }),
  );
  await expect(started).rejects.toMatchObject({ body: { code: 'TOTP_REQUIRED' } });
});

test('changing password, address or two-factor itself takes a code', async () => {
  const user = await guardedUser();
  const input = { ...proof, password: NEW_PASSWORD, email: newEmail() };
  for (const path of [
    'password',
    'email',
    'two-factor/set-up',
    'two-factor/recovery-codes',
    'two-factor/off',
  ]) {
    expect(refusal(await user.try.post(`auth/${path}`, input)), path).toEqual(REQUIRED);
  }
  await user.post('auth/two-factor/off', { ...proof, totp: user.nextTotp() });
  expect((await tryLogIn(site, user.email)).status).toBe(200);
});

test('on a move to a new phone, the old one works until the new one has answered', async () => {
  const user = await guardedUser();
  const { secret } = await user.post('auth/two-factor/set-up', { ...proof, totp: user.nextTotp() });
  expect((await tryLogIn(site, user.email, { totp: user.nextTotp() })).status).toBe(200);
  await user.post('auth/two-factor/on', { totp: totpCode(secret, { at: now() }) });
  expect(refusal(await tryLogIn(site, user.email, { totp: user.nextTotp() }))).toEqual(WRONG);
  expect((await tryLogIn(site, user.email, { totp: totpCode(secret, { at: now() }) })).status).toBe(
    200,
  );
});

test('neither the secret nor a recovery code can be read from the database', async () => {
  const { secret, recoveryCodes } = await guardedUser();
  const { db } = site.platform.database;
  const stored = JSON.stringify([
    await db.selectFrom('users').selectAll().execute(),
    await db.selectFrom('recoveryCodes').selectAll().execute(),
  ]);
  for (const hidden of [secret, recoveryCodes[0], recoveryCodes[0].replaceAll('-', '')]) {
    expect(stored).not.toContain(hidden);
  }
});
