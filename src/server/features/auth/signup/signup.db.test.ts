import { describe, expect, test } from 'vitest';
import {
  mailAbout,
  mailedCode,
  NEW_PASSWORD,
  newUser,
  refusal,
  statuses,
  tryLogIn,
} from '../../../../../test/support/accounts.ts';
import { caller } from '../../../../../test/support/caller.ts';
import { CLINIC_DETAILS, newEmail, PASSWORD, signUp } from '../../../../../test/support/clinic.ts';
import { mailTo } from '../../../../../test/support/outbox.ts';
import { useServer } from '../../../../../test/support/test-server.ts';

const PERSON = { password: PASSWORD, firstName: 'Ada', lastName: 'Okafor', clinicName: 'Ada’s' };
const otherThan = (code) => (code === '000000' ? '000001' : '000000');

describe('signing up', () => {
  const site = useServer();
  const post = (path, body) => caller(site).try.post(`auth/${path}`, body);
  const verify = (input) => post('verify/email', input);

  async function register(email = newEmail(), details = {}) {
    await post('register', { ...PERSON, ...details, email });
    return { email, code: await mailedCode(site, email) };
  }

  test('an address is the same user whatever its case and the spaces round it', async () => {
    await post('register', { ...PERSON, email: ' Ada@Example.test ' });
    await verify({ email: 'ADA@example.test', code: await mailedCode(site, 'ada@example.test') });
    expect((await tryLogIn(site, 'ada@example.test')).status).toBe(200);
  });

  test('307 comes only after the right password, with the address, a new code and no Location', async () => {
    const { email } = await register('ada+clinic@example.test');
    expect((await tryLogIn(site, email, { password: NEW_PASSWORD })).status).toBe(401);

    const { status, headers, body } = await tryLogIn(site, email);
    expect([status, body.email, headers.get('location')]).toEqual([307, email, null]);
    expect((await verify({ email, code: await mailedCode(site, email) })).status).toBe(200);
  });

  test('a code expires after ten minutes', async () => {
    const [early, late] = [await register(), await register()];
    site.travel({ minutes: 8 });
    expect((await verify(early)).status).toBe(200);
    site.travel({ minutes: 2 });
    expect(refusal(await verify(late))).toEqual([400, 'code']);
  });

  test('a code works once, even when it is sent five times together', async () => {
    const typed = await register();
    const answers = await Promise.all([1, 2, 3, 4, 5].map(() => verify(typed)));
    expect(statuses(answers)).toEqual([200, 400, 400, 400, 400]);
  });

  test('five wrong tries use a code up, and a resent one works', async () => {
    const { email, code } = await register();
    for (let tries = 0; tries < 5; tries += 1) await verify({ email, code: otherThan(code) });
    expect((await verify({ email, code })).status).toBe(400);
    await post('resend', { email });
    expect((await verify({ email, code: await mailedCode(site, email) })).status).toBe(200);
  });

  test('fresh codes do not buy more than 15 tries an hour', async () => {
    const email = newEmail();
    for (let round = 0; round < 3; round += 1) {
      const { code } = await register(email);
      for (let tries = 0; tries < 5; tries += 1) await verify({ email, code: otherThan(code) });
    }
    expect((await verify(await register(email))).status).toBe(429);
  });

  test('a code serves only its own address and purpose', async () => {
    const { email } = await newUser(site);
    const { code } = await register(email);
    expect((await post('reset', { email, code, password: NEW_PASSWORD })).status).toBe(400);
    const other = await register();
    if (other.code !== code) expect((await verify({ ...other, code })).status).toBe(400);
  });

  test('register, forgot, resend and a wrong login answer the same for any address', async () => {
    const addresses = [(await newUser(site)).email, (await register()).email, newEmail()];
    for (const path of ['login', 'forgot', 'resend', 'register']) {
      const answers = [];
      for (const email of addresses) {
        const { status, body } = await post(path, { ...PERSON, email, password: NEW_PASSWORD });
        answers.push({ status, body });
      }
      expect(answers, path).toEqual([answers[0], answers[0], answers[0]]);
    }
  });

  test('signing up a user’s address changes nothing, and tells that user', async () => {
    const { email } = await newUser(site);
    await post('register', { ...PERSON, email, password: NEW_PASSWORD });
    await mailAbout(site, email, /already have/);
    expect((await tryLogIn(site, email, { password: NEW_PASSWORD })).status).toBe(401);
    expect((await tryLogIn(site, email)).status).toBe(200);
  });

  describe.each(['before', 'after'])('when a stranger signs up an address %s its owner', (when) => {
    const stranger = { password: NEW_PASSWORD, clinicName: 'The stranger’s' };

    async function bothRegister() {
      const [first, second] = when === 'before' ? [stranger, {}] : [{}, stranger];
      return register((await register(newEmail(), first)).email, second);
    }

    test('the owner’s password picks the owner’s sign-up', async () => {
      const typed = await bothRegister();
      expect(refusal(await verify({ ...typed, refuseIfInDoubt: true }))).toEqual([400, 'password']);
      const owner = caller(site, (await verify({ ...typed, password: PASSWORD })).body.data);
      expect((await owner.get('auth/me')).clinicName).toBe(PERSON.clinicName);
      expect((await tryLogIn(site, typed.email, stranger)).status).toBe(401);
      expect((await tryLogIn(site, typed.email)).status).toBe(200);
    });

    test('the code alone lets the stranger’s password open nothing', async () => {
      const typed = await bothRegister();
      expect((await verify(typed)).status).toBe(200);
      expect((await tryLogIn(site, typed.email, stranger)).body.data).toBeUndefined();
    });
  });

  test('a password that matches no sign-up does not take over a stranger’s', async () => {
    const typed = await register(newEmail(), { password: NEW_PASSWORD });
    expect(refusal(await verify({ ...typed, password: PASSWORD }))).toEqual([400, 'password']);
  });

  test('a short or common password is refused at its field, and nothing is mailed', async () => {
    const email = newEmail();
    for (const password of ['tiny words', 'Password1234']) {
      expect(refusal(await post('register', { ...PERSON, email, password }))).toEqual([
        400,
        'password',
      ]);
    }
    await register();
    expect(await mailTo(site, email)).toEqual([]);
  });

  test('with their own password, a user adds a second clinic and lands in the last one used', async () => {
    const { email, id } = await newUser(site);
    const second = await newUser(site, { email, clinicName: 'Uptown Physio' });
    const landsIn = async () =>
      (await caller(site, (await tryLogIn(site, email)).body.data).get('auth/me')).clinicName;
    expect(await landsIn()).toBe('Uptown Physio');
    await second.post('auth/switch', { membershipId: id });
    expect(await landsIn()).toBe('Harbour Physio');
  });
});

describe('the SIGNUP setting', () => {
  const site = useServer({ settings: { SIGNUP: 'closed' } });
  const takesNewClinics = async () => (await caller(site).get('installation')).takesNewClinics;

  async function awaitedOnceComplete(owner) {
    expect((await owner.get('auth/me')).awaiting).toBe('CLINIC_DETAILS');
    await owner.patch('clinic', CLINIC_DETAILS);
    return (await owner.get('auth/me')).awaiting;
  }

  test('closed takes the first clinic only, and people who join it', async () => {
    expect(await takesNewClinics()).toBe(true);
    const first = await newUser(site);
    expect(await awaitedOnceComplete(first)).toBe(null);

    expect(await takesNewClinics()).toBe(false);
    const second = await caller(site).try.post('auth/register', { ...PERSON, email: newEmail() });
    expect(refusal(second)).toEqual([403, 'SIGNUP_CLOSED']);
    const { joinCode } = await first.get('clinic');
    const joiner = await signUp(site, { joinCode, role: 'STAFF' });
    expect((await joiner.get('auth/me')).awaiting).toBe('MANAGER');
  });

  test('approval keeps a later clinic waiting for the operator', async () => {
    await site.restart({ SIGNUP: 'approval' });
    const owner = await newUser(site);
    expect(await awaitedOnceComplete(owner)).toBe('OPERATOR');
    expect(refusal(await owner.try.get('team'))).toEqual([403, 'APPROVAL_PENDING']);
  });

  test('open waits for the details only', async () => {
    await site.restart({ SIGNUP: 'open' });
    expect(await awaitedOnceComplete(await newUser(site))).toBe(null);
  });
});
