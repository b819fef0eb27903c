import { expect, test } from 'vitest';
import {
  mailAbout,
  mailedCode,
  NEW_PASSWORD,
  newUser,
  refusal,
  resetCode,
  tryLogIn,
} from '../../../../../test/support/accounts.ts';
import { caller } from '../../../../../test/support/caller.ts';
import { newEmail, PASSWORD } from '../../../../../test/support/clinic.ts';
import { useServer } from '../../../../../test/support/test-server.ts';

const site = useServer();
const ask = (user, email, currentPassword = PASSWORD) =>
  user.try.post('auth/email', { email, currentPassword });
const confirm = (user, code) => user.try.post('auth/email/confirm', { code });

test('a user changes their name and phone, but not over a newer version or their address', async () => {
  const user = await newUser(site);
  const { version } = await user.get('profile');
  const changes = { firstName: 'Zoë', phone: '07700 900123' };
  const changed = await user.patch('profile', { ...changes, version, email: newEmail() });
  expect(changed).toMatchObject({ ...changes, email: user.email });
  expect((await user.get('auth/me')).firstName).toBe('Zoë');
  expect((await user.try.patch('profile', { lastName: 'Late', version })).status).toBe(409);
});

test('the address changes only with the code sent to the new one, and the old one is told', async () => {
  const user = await newUser(site);
  const email = newEmail();
  const oldResetCode = await resetCode(site, user.email);
  expect(refusal(await ask(user, email, 'wrong'))).toEqual([400, 'currentPassword']);
  await ask(user, email);
  expect((await tryLogIn(site, email)).status).toBe(401);

  const code = await mailedCode(site, email);
  expect(refusal(await confirm(await newUser(site), code))).toEqual([400, 'code']);
  expect((await confirm(user, code)).body.data.email).toBe(email);
  expect((await confirm(user, code)).status).toBe(400);

  expect((await tryLogIn(site, email)).status).toBe(200);
  expect((await tryLogIn(site, user.email)).status).toBe(401);
  expect((await mailAbout(site, user.email, /address was changed/)).text).toContain(email);
  const reset = { email: user.email, code: oldResetCode, password: NEW_PASSWORD };
  expect((await caller(site).try.post('auth/reset', reset)).status).toBe(400);
});

test('asking for another user’s address answers as for a free one, and sends no code', async () => {
  const [user, other] = [await newUser(site), await newUser(site)];
  expect((await ask(user, other.email)).body).toEqual((await ask(user, newEmail())).body);
  expect((await mailAbout(site, other.email, /./)).subject).toContain('already has');
});

test('an address that gains an account while its code is on the way is not taken over', async () => {
  const user = await newUser(site);
  const email = newEmail();
  await ask(user, email);
  const code = await mailedCode(site, email);
  await newUser(site, { email });
  expect(refusal(await confirm(user, code))).toEqual([400, 'code']);
});

test('a new password calls off a change of address', async () => {
  const user = await newUser(site);
  const email = newEmail();
  await ask(user, email);
  await user.post('auth/password', { currentPassword: PASSWORD, password: NEW_PASSWORD });
  expect((await confirm(user, await mailedCode(site, email))).status).toBe(400);
});
