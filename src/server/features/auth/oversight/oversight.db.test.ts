import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import WebSocket from 'ws';
import {
  isSignedIn,
  logIn,
  mailAbout,
  mailedCode,
  NEW_PASSWORD,
  refusal,
  tryLogIn,
} from '../../../../../test/support/accounts.ts';
import { caller } from '../../../../../test/support/caller.ts';
import { newEmail, openClinic, PASSWORD } from '../../../../../test/support/clinic.ts';
import { useServer } from '../../../../../test/support/test-server.ts';
import { turnOnTwoFactor } from '../../../../../test/support/two-factor.ts';
import { UNATTENDED_HEADER } from '../../../../shared/contract/endpoint.ts';

const site = useServer();
const guard = (member) => turnOnTwoFactor(member, site.platform.clock().epochMilliseconds);

/** One user who is staff at two clinics, signed in at each on a device of its own. */
async function locum() {
  const [ours, theirs] = [await openClinic(site), await openClinic(site)];
  const person = { email: newEmail() };
  return {
    ours,
    here: await ours.hire('STAFF', person),
    there: await theirs.hire('STAFF', person),
  };
}

describe('requiring two-factor', () => {
  test('closes all but the account to a member until they have set it up', async () => {
    const { manager, hire } = await openClinic(site);
    const staff = await hire('STAFF');
    const require = () => manager.try.patch('clinic/security', { requiresTwoFactor: true });
    expect(refusal(await require())).toEqual([400, 'requiresTwoFactor']);
    await guard(manager);
    expect((await require()).body.data).toMatchObject({ peopleWithoutTwoFactor: 1 });

    expect((await staff.get('auth/me')).lacksTwoFactor).toBe(true);
    for (const path of ['clients', 'clinic', 'practitioners']) {
      expect(refusal(await staff.try.get(path))).toEqual([403, 'TWO_FACTOR_SETUP_REQUIRED']);
    }
    const { recoveryCodes } = await guard(staff);
    expect((await staff.try.get('clients')).status).toBe(200);
    const off = { currentPassword: PASSWORD, totp: recoveryCodes[0] };
    expect((await staff.try.post('auth/two-factor/off', off)).status).toBe(409);
  });

  test('leaves a member’s other clinic open', async () => {
    const { ours, here, there } = await locum();
    await guard(ours.manager);
    await ours.manager.patch('clinic/security', { requiresTwoFactor: true });
    expect((await here.try.get('clients')).status).toBe(403);
    expect((await there.try.get('clients')).status).toBe(200);
  });
});

describe('the idle time-out', () => {
  async function staffWithTimeOut() {
    const { manager, hire } = await openClinic(site);
    const staff = await hire('STAFF');
    await manager.patch('clinic/security', { idleMinutes: 10 });
    return { manager, staff };
  }

  test('is put off by work and by reported activity, and then ends the login', async () => {
    const { staff } = await staffWithTimeOut();
    for (const act of [() => staff.get('clients'), () => staff.post('auth/activity')]) {
      site.travel({ minutes: 8 });
      await act();
    }
    site.travel({ minutes: 8 });
    expect((await staff.get('auth/me')).idleMinutes).toBe(10);
    site.travel({ minutes: 10 });
    expect(await isSignedIn(staff)).toBe(false);
  });

  test('is not put off by unattended refetches, refreshing or the live connection', async () => {
    const { staff } = await staffWithTimeOut();
    site.travel({ minutes: 8 });
    await staff.get('clients', undefined, { [UNATTENDED_HEADER]: '1' });
    await caller(site).post('auth/refresh-token', { refreshToken: staff.refreshToken });
    const live = new WebSocket(`${site.url.replace('http', 'ws')}/v1/live`);
    await once(live, 'open');
    live.send(staff.accessToken);
    await once(live, 'message');
    live.close();

    site.travel({ minutes: 2 });
    expect(await isSignedIn(staff)).toBe(false);
  });

  test('once it has ended a login, lifting it does not bring that back', async () => {
    const { manager, staff } = await staffWithTimeOut();
    site.travel({ minutes: 10 });
    const owner = await logIn(site, manager.email);
    const again = caller(site, await owner.post('auth/switch', { membershipId: manager.id }));
    await again.patch('clinic/security', { idleMinutes: null });
    expect(await isSignedIn(staff)).toBe(false);
  });

  test('cannot be dodged by waiting in another clinic and switching back', async () => {
    const { ours, here, there } = await locum();
    await ours.manager.patch('clinic/security', { idleMinutes: 10 });
    site.travel({ minutes: 10 });
    expect((await there.try.post('auth/switch', { membershipId: here.id })).status).toBe(401);
  });
});

describe('requiring a new password', () => {
  test('signs the member out; login then answers 428 with a code, and the old one is barred', async () => {
    const { manager, hire } = await openClinic(site);
    const email = 'ada+clinic@example.test';
    const staff = await hire('STAFF', { email });
    await manager.post(`team/${staff.id}/require-new-password`);
    expect(await isSignedIn(staff)).toBe(false);
    await mailAbout(site, email, /need a new/);

    expect((await tryLogIn(site, email, { password: 'wrong' })).status).toBe(401);
    expect((await tryLogIn(site, email)).body).toMatchObject({ statusCode: 428, email });
    const code = await mailedCode(site, email);
    const reset = (password) => caller(site).try.post('auth/reset', { email, code, password });
    expect(refusal(await reset(PASSWORD))).toEqual([400, 'password']);
    expect((await reset(NEW_PASSWORD)).status).toBe(200);
    expect((await tryLogIn(site, email, { password: NEW_PASSWORD })).status).toBe(200);
  });

  test('leaves work at another clinic alone, but that login cannot get back in or lift it', async () => {
    const { ours, here, there } = await locum();
    await ours.manager.post(`team/${here.id}/require-new-password`);
    expect([await isSignedIn(here), await isSignedIn(there)]).toEqual([false, true]);

    const input = {
      membershipId: here.id,
      currentPassword: PASSWORD,
      password: NEW_PASSWORD,
      email: newEmail(),
    };
    for (const path of ['auth/switch', 'auth/password', 'auth/email']) {
      expect(refusal(await there.try.post(path, input))).toEqual([403, 'PASSWORD_RESET_REQUIRED']);
    }
  });

  test('is not for someone who has left the team', async () => {
    const { ours, here } = await locum();
    await ours.manager.patch(`team/${here.id}`, { active: false });
    const answer = await ours.manager.try.post(`team/${here.id}/require-new-password`);
    expect(refusal(answer)).toEqual([409, 'NOT_ON_TEAM']);
  });
});

describe('resetting two-factor', () => {
  const resetFor = (manager, { id }) => manager.try.post(`team/${id}/reset-two-factor`);

  test('signs out the lost phone, and lets the password alone in', async () => {
    const { manager, hire } = await openClinic(site);
    const staff = await hire('STAFF');
    await guard(staff);
    expect((await resetFor(manager, staff)).status).toBe(200);
    expect(await isSignedIn(staff)).toBe(false);
    expect((await tryLogIn(site, staff.email)).status).toBe(200);
    await mailAbout(site, staff.email, /two-factor was reset/);
  });

  test('is refused where it guards another clinic too, and for one’s own account', async () => {
    const { ours, here } = await locum();
    await guard(here);
    await guard(ours.manager);
    expect(refusal(await resetFor(ours.manager, here))).toEqual([409, 'GUARDS_OTHER_CLINIC']);
    expect(refusal(await resetFor(ours.manager, ours.practitioner))).toEqual([409, 'OWN_ACCOUNT']);
  });
});
