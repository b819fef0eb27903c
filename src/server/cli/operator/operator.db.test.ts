import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, rename, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { caller } from '../../../../test/support/caller.ts';
import { CLINIC_DETAILS, PASSWORD, signUp } from '../../../../test/support/clinic.ts';
import { freshInstallation } from '../../../../test/support/databases.ts';
import { freePort } from '../../../../test/support/free-port.ts';
import { nextMail } from '../../../../test/support/outbox.ts';
import { BUILT, startServerProcess } from '../../../../test/support/server-process.ts';
import { isEmbedded } from '../../../../test/support/test-server.ts';
import { turnOnTwoFactor } from '../../../../test/support/two-factor.ts';

const site = {};
let scratch, env, server, first;

function kinehub(args, settings = {}) {
  return new Promise((resolve) =>
    execFile(
      process.execPath,
      [...BUILT, ...args],
      { env: { ...env, ...settings } },
      (error, out, err) => resolve({ status: error?.code ?? 0, out, err }),
    ),
  );
}

const standing = async (member) => (await member.get('auth/me')).profile.approvalStatus;

beforeAll(async () => {
  const settings = await freshInstallation(inject('template'));
  scratch = await mkdtemp(join(tmpdir(), 'kinehub-test-'));
  // Longer than a socket's path may be.
  site.dataDir = join(scratch, 'a deep folder '.repeat(8).trim());
  await rename(settings.DATA_DIR, site.dataDir);
  const PORT = String(await freePort());
  site.url = `http://127.0.0.1:${PORT}`;
  env = { ...process.env, ...settings, PORT, DATA_DIR: site.dataDir, SIGNUP: 'approval' };
  server = await startServerProcess(BUILT, env);

  first = await signUp(site, { clinicName: 'Harbour Physio' });
  await first.patch('clinic', CLINIC_DETAILS);
});

afterAll(async () => {
  await server.stop('SIGTERM');
  await rm(scratch, { recursive: true });
});

test('a later clinic is listed as pending, and opens when the operator approves it', async () => {
  const owner = await signUp(site, { clinicName: 'Evil\u001b[2J\nPhysio' });
  const { id } = await owner.patch('clinic', CLINIC_DETAILS);
  expect(await standing(owner)).toBe('PENDING');

  const lines = (await kinehub(['clinics', 'list'])).out.trimEnd().split('\n');
  expect(lines.map((line) => line.split(/ {2,}/))).toEqual([
    ['ID', 'STATE', 'SIGNED UP', 'MANAGER', 'NAME'],
    [expect.any(String), 'open', expect.any(String), first.email, 'Harbour Physio'],
    [id, 'pending: approval', expect.any(String), owner.email, 'Evil\\u001b[2J\\u000aPhysio'],
  ]);

  expect((await kinehub(['clinics', 'approve', id])).out).toContain('approved, and open for work');
  expect(await standing(owner)).toBe('APPROVED');
  expect((await nextMail(site, owner.email)).subject).toBe('Your clinic has been approved');
});

test('a clinic approved by its manager’s address opens once its details are complete', async () => {
  const owner = await signUp(site, { clinicName: 'Harbour Physio' });
  expect(await kinehub(['clinics', 'approve', 'harbour physio'])).toEqual({
    status: 1,
    out: '',
    err: 'kinehub: 2 clinics match “harbour physio”. Take its id from “kinehub clinics list”.\n',
  });

  expect((await kinehub(['clinics', 'approve', owner.email])).out).toContain('It opens once');
  expect(await standing(owner)).toBe('PENDING');
  await owner.patch('clinic', CLINIC_DETAILS);
  expect(await standing(owner)).toBe('APPROVED');
});

test('users reset lets in someone who has lost password and phone, and is locked out', async () => {
  const user = await signUp(site, { clinicName: 'Locked Out' });
  const { email } = user;
  await turnOnTwoFactor(user);
  const logIn = (password) => caller(site).try.post('auth/login', { email, password });
  for (let guess = 0; guess < 10; guess += 1) await logIn('a forgotten password');
  expect((await logIn(PASSWORD)).status).toBe(429);

  const { out } = await kinehub(['users', 'reset', email.toUpperCase()]);
  expect(out).toContain(`${site.url}/reset-password?email=${encodeURIComponent(email)}`);
  expect((await user.try.get('auth/me')).status).toBe(401);
  expect((await logIn('a forgotten password')).status).toBe(401);

  const [, code] = /code (\d{6})/.exec(out);
  await caller(site).post('auth/reset', { email, code, password: 'otter pebble compass' });
  expect((await logIn('otter pebble compass')).status).toBe(200);
});

test('users reset --keep-two-factor requires a new password and nothing else', async () => {
  const user = await signUp(site, { clinicName: 'Careful Physio' });
  const { email } = user;
  await turnOnTwoFactor(user);
  const { out } = await kinehub(['users', 'reset', '--keep-two-factor', email]);

  const reset = { email, code: /code (\d{6})/.exec(out)[1], password: 'otter pebble compass' };
  expect((await caller(site).try.post('auth/reset', reset)).body.code).toBe('TOTP_REQUIRED');
  expect((await caller(site).try.post('auth/login', { email, password: PASSWORD })).status).toBe(
    428,
  );
});

test('a failure is one line and a status of 1, and the wrong folder is left alone', async () => {
  expect(await kinehub(['users', 'reset', 'nobody@example.test'])).toEqual({
    status: 1,
    out: '',
    err: 'kinehub: No account has the address nobody@example.test.\n',
  });
  const DATA_DIR = join(scratch, 'elsewhere');
  const { status, err } = await kinehub(['clinics', 'list'], { DATA_DIR });
  expect([status, err]).toEqual([1, expect.stringMatching(/^kinehub: No Kinehub has run .*\n$/)]);
  expect(existsSync(DATA_DIR)).toBe(false);
});

test('--help says what a command takes', async () => {
  const { status, out } = await kinehub(['users', 'reset', '--help']);
  expect([status, out]).toEqual([0, expect.stringContaining('--keep-two-factor')]);
});

test.runIf(isEmbedded())('only the server’s own user can reach its socket', async () => {
  expect((await stat(join(site.dataDir, 'operator'))).mode & 0o777).toBe(0o700);
});

test('with the server killed, a command opens the database itself', async () => {
  await server.stop('SIGKILL');
  const [oldest] = JSON.parse((await kinehub(['clinics', 'list', '--json'])).out);
  expect(oldest).toMatchObject({ name: 'Harbour Physio', state: 'OPEN', managers: [first.email] });
});
