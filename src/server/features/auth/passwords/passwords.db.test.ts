import { expect, test } from 'vitest';
import {
  isSignedIn,
  logIn,
  mailAbout,
  NEW_PASSWORD,
  newUser,
  refusal,
  resetCode,
  tryLogIn,
} from '../../../../../test/support/accounts.ts';
import { caller } from '../../../../../test/support/caller.ts';
import { newEmail, PASSWORD } from '../../../../../test/support/clinic.ts';
import { useServer } from '../../../../../test/support/test-server.ts';

const site = useServer({ settings: { RATE_LIMITS: 'on' } });
const reset = (input) => caller(site).try.post('auth/reset', { password: NEW_PASSWORD, ...input });
const change = (user, input) =>
  user.try.post('auth/password', { currentPassword: PASSWORD, password: NEW_PASSWORD, ...input });

test('a reset ends every other login, lifts a lock-out, is told by mail and works once', async () => {
  const user = await newUser(site);
  const { email } = user;
  for (let guess = 0; guess < 11; guess += 1) await tryLogIn(site, email, { password: 'wrong' });
  const code = await resetCode(site, email);
  expect(await isSignedIn(user)).toBe(true);

  const { body } = await reset({ email, code });
  expect([await isSignedIn(user), await isSignedIn(caller(site, body.data))]).toEqual([
    false,
    true,
  ]);
  expect((await tryLogIn(site, email)).status).toBe(401);
  expect((await tryLogIn(site, email, { password: NEW_PASSWORD })).status).toBe(200);
  await mailAbout(site, email, /password was changed/);
  expect(refusal(await reset({ email, code }))).toEqual([400, 'code']);
});

test('logins that race a reset with the old password do not outlive it', async () => {
  const { email } = await newUser(site);
  const code = await resetCode(site, email);
  const racing = [1, 2, 3, 4, 5, 6].map(() => tryLogIn(site, email));
  const [done, ...logins] = await Promise.all([reset({ email, code }), ...racing]);
  expect(done.status).toBe(200);
  for (const { body } of logins) expect(await isSignedIn(caller(site, body.data))).toBe(false);
});

test('a common password is refused on reset, which leaves the code good', async () => {
  const { email } = await newUser(site);
  const code = await resetCode(site, email);
  expect(refusal(await reset({ email, code, password: 'password1234' }))).toEqual([
    400,
    'password',
  ]);
  expect((await reset({ email, code })).status).toBe(200);
});

test('a password is taken whole, with its spaces, however its accents were typed', async () => {
  const password = ` crème brûlée ${'à'.repeat(90)} 🙂 `;
  const { email } = await newUser(site, { password });
  expect((await tryLogIn(site, email, { password: password.normalize('NFD') })).status).toBe(200);
  expect((await tryLogIn(site, email, { password: password.trimEnd() })).status).toBe(401);
});

test('an address is mailed at most ten times an hour, known or not', async () => {
  const email = newEmail();
  const forgot = () => caller(site).try.post('auth/forgot', { email });
  for (let request = 0; request < 10; request += 1) expect((await forgot()).status).toBe(200);
  expect((await forgot()).status).toBe(429);
});

test('changing it keeps this device, ends the others and voids a reset code', async () => {
  const user = await newUser(site);
  const { email } = user;
  const laptop = await logIn(site, email);
  const code = await resetCode(site, email);
  expect((await change(user)).status).toBe(200);
  expect([await isSignedIn(user), await isSignedIn(laptop)]).toEqual([true, false]);
  expect((await tryLogIn(site, email, { password: NEW_PASSWORD })).status).toBe(200);
  expect((await reset({ email, code })).status).toBe(400);
});

test('a wrong current password is a field error, not a logout, and counts as a guess', async () => {
  const user = await newUser(site);
  for (let guess = 0; guess < 10; guess += 1) {
    expect(refusal(await change(user, { currentPassword: 'wrong' }))).toEqual([
      400,
      'currentPassword',
    ]);
  }
  expect((await change(user)).status).toBe(429);
  expect(await isSignedIn(user)).toBe(true);
});

test('it cannot be changed to itself, or to a common one', async () => {
  const user = await newUser(site);
  for (const password of [PASSWORD, 'qwertyuiop123']) {
    expect(refusal(await change(user, { password }))).toEqual([400, 'password']);
  }
});
