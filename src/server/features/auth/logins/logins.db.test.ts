import { describe, expect, test } from 'vitest';
import {
  isSignedIn,
  logIn,
  NEW_PASSWORD,
  newUser,
  refusal,
  resetCode,
  statuses,
  tryLogIn,
} from '../../../../../test/support/accounts.ts';
import { caller } from '../../../../../test/support/caller.ts';
import { newEmail, openClinic, PASSWORD, signUp } from '../../../../../test/support/clinic.ts';
import { useServer } from '../../../../../test/support/test-server.ts';

const site = useServer({ settings: { TRUST_PROXY: '127.0.0.1' } });
const WRONG = { password: 'not the password' };
const refresh = ({ refreshToken }) => caller(site).try.post('auth/refresh-token', { refreshToken });
const times = (count, request) => Promise.all(Array.from({ length: count }, (_, n) => request(n)));

describe('wrong passwords', () => {
  test('ten lock an account for 15 minutes: from any address, at once, and across a restart', async () => {
    const { email } = await newUser(site);
    const answers = await times(14, (n) =>
      tryLogIn(site, email, WRONG, { 'x-forwarded-for': `192.0.2.${n}` }),
    );
    expect(statuses(answers)).toEqual([...Array(10).fill(401), ...Array(4).fill(429)]);

    await site.restart();
    const locked = await tryLogIn(site, email);
    expect(locked.status).toBe(429);
    expect(Number(locked.headers.get('retry-after'))).toBeGreaterThan(0);
    site.travel({ minutes: 15 });
    expect((await tryLogIn(site, email)).status).toBe(200);
  });

  test('an address with no account locks in the same way', async () => {
    const email = newEmail();
    expect(statuses(await times(11, () => tryLogIn(site, email))).slice(-2)).toEqual([401, 429]);
  });

  test('200 wrong guesses from one network address lock that address alone', async () => {
    const { email } = await newUser(site);
    const from = { 'x-forwarded-for': '198.51.100.7' };
    await times(199, () =>
      caller(site).try.post('auth/verify/email', { email: newEmail(), code: '123456' }, from),
    );
    expect((await tryLogIn(site, newEmail(), WRONG, from)).status).toBe(401);
    expect((await tryLogIn(site, email, {}, from)).status).toBe(429);
    expect((await tryLogIn(site, email)).status).toBe(200);
  });

  test('right passwords are not counted', async () => {
    const { email } = await newUser(site);
    for (let day = 0; day < 12; day += 1) expect((await tryLogIn(site, email)).status).toBe(200);
  });
});

describe('tokens', () => {
  test('an access token lasts 15 minutes, and a login 30 days', async () => {
    const user = await newUser(site);
    const withoutRefresh = caller(site, { accessToken: user.accessToken });
    site.travel({ minutes: 13 });
    expect(await isSignedIn(withoutRefresh)).toBe(true);
    site.travel({ minutes: 2 });
    expect(await isSignedIn(withoutRefresh)).toBe(false);
    site.travel({ hours: 29 * 24 });
    expect(await isSignedIn(user)).toBe(true);
    site.travel({ hours: 24 });
    expect(await isSignedIn(user)).toBe(false);
  });

  test('two tabs that refresh at the same moment both stay signed in', async () => {
    const user = await newUser(site);
    for (const { body } of await times(2, () => refresh(user))) {
      expect(await isSignedIn(caller(site, body.data))).toBe(true);
    }
  });

  test('logging out ends the tokens of every role of that login at once, and no other login', async () => {
    const { manager, practitioner } = await openClinic(site);
    const laptop = await logIn(site, manager.email);
    await caller(site).post('auth/logout', { refreshToken: practitioner.refreshToken });
    expect(await Promise.all([manager, practitioner, laptop].map(isSignedIn))).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('deactivation holds from the next request, and reactivation revives no token', async () => {
    const { manager, hire } = await openClinic(site);
    const staff = await hire('STAFF');
    await manager.patch(`team/${staff.id}`, { active: false });
    expect((await staff.try.get('clients')).status).toBe(401);
    expect(refusal(await tryLogIn(site, staff.email))).toEqual([403, 'DEACTIVATED']);

    await manager.patch(`team/${staff.id}`, { active: true });
    expect(await isSignedIn(staff)).toBe(false);
    expect((await tryLogIn(site, staff.email)).status).toBe(200);
  });

  test('a rejected member gets no token, and login says why', async () => {
    const { manager, joinCode } = await openClinic(site);
    const joiner = await signUp(site, { joinCode, role: 'STAFF' });
    await manager.patch(`team/${joiner.id}`, { approvalStatus: 'REJECTED' });
    expect(await isSignedIn(joiner)).toBe(false);
    expect((await tryLogIn(site, joiner.email)).body.message).toContain(
      'Harbour Physio was rejected',
    );
  });

  test('the last manager cannot deactivate themselves, and stays signed in', async () => {
    const { manager } = await openClinic(site);
    expect((await manager.try.patch(`team/${manager.id}`, { active: false })).status).toBe(409);
    expect(await isSignedIn(manager)).toBe(true);
  });

  test('no password, code or token reaches the database or the log as it is', async () => {
    const user = await newUser(site);
    const code = await resetCode(site, user.email);
    await tryLogIn(site, user.email, { password: NEW_PASSWORD });
    const stored = await Promise.all(
      ['users', 'mailedCodes', 'refreshTokens'].map((table) =>
        site.platform.database.db.selectFrom(table).selectAll().execute(),
      ),
    );
    expect(stored[0][0].passwordHash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
    const everything = JSON.stringify(stored) + site.logLines.join();
    for (const secret of [
      PASSWORD,
      NEW_PASSWORD,
      `"${code}"`,
      user.refreshToken,
      user.accessToken,
    ]) {
      expect(everything).not.toContain(secret);
    }
  });
});

describe('devices', () => {
  const proof = { currentPassword: PASSWORD };

  test('are listed with this one first, and one or all of the others can be signed out', async () => {
    const user = await newUser(site);
    const firefox = { 'user-agent': 'Mozilla/5.0 (Windows NT 10.0) Firefox/133.0' };
    const [tablet, desk] = [
      await logIn(site, user.email),
      await logIn(site, user.email, {}, firefox),
    ];
    const { items } = await user.get('auth/devices');
    expect(items).toMatchObject([
      { isCurrent: true },
      { isCurrent: false, name: 'Firefox on Windows', address: '127.0.0.1' },
      { isCurrent: false },
    ]);

    await user.post('auth/devices/sign-out', { ...proof, deviceId: items[1].id });
    expect(await Promise.all([user, tablet, desk].map(isSignedIn))).toEqual([true, true, false]);
    await user.post('auth/devices/sign-out', proof);
    expect(await Promise.all([user, tablet].map(isSignedIn))).toEqual([true, false]);
  });

  test('signing one out takes the password, and never reaches another user’s', async () => {
    const [user, other] = [await newUser(site), await newUser(site)];
    const deviceId = (await other.get('auth/devices')).items[0].id;
    const signOut = (input) => user.try.post('auth/devices/sign-out', input);
    expect(refusal(await signOut({ currentPassword: 'wrong' }))).toEqual([400, 'currentPassword']);
    expect((await signOut({ ...proof, deviceId })).status).toBe(404);
    expect(await isSignedIn(other)).toBe(true);
  });
});
