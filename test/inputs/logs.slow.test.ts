// The real process at its most talkative, while secrets pass through it and things go wrong.
import pg from 'pg';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { caller, withFile } from '../support/caller.ts';
import { newEmail, openClinic, PASSWORD } from '../support/clinic.ts';
import { nextCode, nextMail } from '../support/outbox.ts';
import { portalClient } from '../support/portal.ts';
import { useSmtp } from '../support/smtp.ts';
import { totpCode, turnOnTwoFactor } from '../support/two-factor.ts';
import { loggedErrors, useBuiltServer } from './built-site.ts';

const NAME = 'Quennell';
const WRONG_PASSWORD = 'otter pebble candle';
const SECRET_FIELD = /token|secret|code|link|url/i;

const smtp = useSmtp();
smtp.settings.LOG_LEVEL = 'debug';
const site = useBuiltServer(smtp.settings);
const secrets = new Set([PASSWORD, WRONG_PASSWORD, NAME, '@example.test', '900123']);
let clinic, client, spy;

/** Of a link, only its long words are secret. */
function keep(text) {
  const parts = /^(http|\/)/.test(text) ? (text.match(/[\w-]{24,}/g) ?? []) : [text];
  for (const part of parts) if (part.length >= 6) secrets.add(part);
}

function expectDiscreetLog() {
  for (const { subject, text } of smtp.received) {
    for (const found of `${subject} ${text}`.match(/http\S+#\S+|\b\d{6}\b(?![\w-])/g) ?? [])
      secrets.add(found.split('#').at(-1));
  }
  const log = site.server.output.toLowerCase();
  expect([...secrets].filter((secret) => log.includes(secret.toLowerCase()))).toEqual([]);
}

beforeAll(async () => {
  const send = fetch;
  spy = vi.spyOn(globalThis, 'fetch').mockImplementation(async (...request) => {
    const response = await send(...request);
    const { data } = await response
      .clone()
      .json()
      .catch(() => ({}));
    for (const [key, value] of Object.entries(data ?? {}))
      if (SECRET_FIELD.test(key)) [value].flat().forEach((each) => keep(`${each}`));
    return response;
  });
  smtp.copyTo(site);
  clinic = await openClinic(site);
  client = await portalClient(site, clinic, { lastName: NAME, phone: '07700 900123' });
});
afterAll(() => spy.mockRestore());

test('every way of logging in, rightly and wrongly', async () => {
  const anyone = caller(site);
  const { email } = await clinic.hire('STAFF');
  await anyone.try.post('auth/login', { email, password: WRONG_PASSWORD });
  await anyone.post('auth/forgot', { email });
  const code = await nextCode(site, email);
  await anyone.post('auth/reset', { email, code, password: PASSWORD });
  const member = caller(site, await anyone.post('auth/login', { email, password: PASSWORD }));
  await anyone.post('auth/refresh-token', { refreshToken: member.refreshToken });
  const { secret } = await turnOnTwoFactor(member);
  const totp = totpCode(secret, { stepsAhead: 1 });
  secrets.add(totp);
  await anyone.post('auth/login', { email, password: PASSWORD, totp });

  const visitor = { clinicId: clinic.id, email: client.email };
  await anyone.post('portal/auth/code', visitor);
  await anyone.post('portal/auth/verify', { ...visitor, code: await nextCode(site, client.email) });

  const invited = newEmail();
  await clinic.manager.post('invitations', { email: invited, role: 'STAFF' });
  const [, token] = /#(\S+)/.exec((await nextMail(site, invited)).text);
  await anyone.post('auth/invitation', { token });

  expectDiscreetLog();
  expect(secrets.size).toBeGreaterThan(30);
  expect(site.server.output).toContain('"route":"/v1/auth/login","status":401');
});

test('tokens and names in addresses, headers and broken bodies', async () => {
  const { manager, practitioner } = clinic;
  const { token } = await practitioner.post('api-tokens', {
    name: 'Script',
    scopes: ['clients:read'],
    currentPassword: PASSWORD,
  });
  await caller(site, { accessToken: token }).get('clients', { search: NAME });
  const { url } = await practitioner.post('calendar-feed');
  const file = await practitioner.post(
    `clients/${client.clientId}/files`,
    withFile(`${NAME}.txt`, 'A scan'),
  );
  const { downloadUrl } = await practitioner.get(`files/${file.id}/link`);
  for (const address of [url, downloadUrl])
    expect((await fetch(new URL(address, site.url))).status).toBe(200);
  for (const address of [`${url}x`, `/v1/clients/${NAME}`, `/v1/${NAME}%ff`, `/${NAME}`])
    await fetch(new URL(address, site.url), { headers: { referer: `${site.url}/${NAME}` } });
  await fetch(`${site.url}/v1/auth/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: `{"password": ${WRONG_PASSWORD}`,
  });
  await practitioner.try.post('imports/clients', withFile('list.csv', `Name,Phone\n"${NAME},1`));

  site.receiver.status = 500;
  await manager.post('webhooks', {
    name: 'Books',
    url: `${site.receiver.url}?key=${WRONG_PASSWORD.replaceAll(' ', '')}`,
    events: ['client.updated'],
  });
  secrets.add(WRONG_PASSWORD.replaceAll(' ', ''));
  await practitioner.patch(`clients/${client.clientId}`, { firstName: 'Adaeze' });
  await expect.poll(() => site.receiver.requests.length, { timeout: 90_000 }).toBeGreaterThan(0);

  expectDiscreetLog();
  expect(site.server.output).toContain('"route":"/v1/feeds/:token/diary.ics"');
});

test('a mail server that quotes the address that it refuses', async () => {
  const email = newEmail(NAME.toLowerCase());
  smtp.refusals.set(email, 550);
  await clinic.manager.post('invitations', { email, role: 'STAFF' });
  await expect.poll(() => site.server.output).toContain('A mail was refused');
  expectDiscreetLog();
});

test.each([
  ['a value', 'check (last_name::integer > 0)', '22P02'],
  ['a whole row', 'check (last_name is null)', '23514'],
])('a database error that quotes %s', async (_, rule, state) => {
  const database = new pg.Client(site.settings.DATABASE_URL);
  await database.connect();
  await database.query(`alter table clients add constraint broken ${rule} not valid`);
  const from = site.server.output.length;
  const { status, body } = await clinic.practitioner.try.post('clients', { lastName: NAME });
  await database.query('alter table clients drop constraint broken');
  await database.end();

  expect(status).toBe(500);
  expect(JSON.stringify(body)).not.toContain(NAME);
  await expect.poll(() => loggedErrors(site, from).join()).toContain(state);
  expectDiscreetLog();
});
