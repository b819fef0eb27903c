import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { routes } from '../../src/server/features.ts';
import { LIMITS } from '../../src/shared/limits.ts';
import { caller, withFile } from '../support/caller.ts';
import { openClinic, PASSWORD } from '../support/clinic.ts';
import { useServer } from '../support/test-server.ts';

const site = useServer();
let desk;
beforeAll(async () => {
  desk = (await openClinic(site)).practitioner;
});

async function sendRaw(path, body, type = 'application/json') {
  const headers = { authorization: `Bearer ${desk.accessToken}`, 'content-type': type };
  const response = await fetch(`${site.url}/v1/${path}`, { method: 'POST', headers, body });
  return { status: response.status, ...(await response.json()) };
}

describe('bad input', () => {
  test.each([
    ['broken JSON', '{"firstName":'],
    ['a list', '[]'],
    ['a number', '7'],
    ['a poisoned prototype', '{"firstName":"A","__proto__":{"x":1}}'],
    ['deep nesting', `{"firstName":${'['.repeat(200_000)}${']'.repeat(200_000)}}`],
    ['half a character', '{"firstName":"\\ud800"}'],
  ])('%s gets 400', async (_, body) => {
    expect(await sendRaw('clients', body)).toMatchObject({
      status: 400,
      statusCode: 400,
      code: 'BAD_INPUT',
    });
  });

  test('another content type is told what to send', async () => {
    const answer = await sendRaw('clients', 'firstName=A', 'application/x-www-form-urlencoded');
    expect(answer).toMatchObject({
      status: 400,
      message: expect.stringContaining('application/json'),
    });
  });

  test('a body past the limit gets 413', async () => {
    const answer = await sendRaw(
      'clients',
      JSON.stringify({ note: 'x'.repeat(LIMITS.jsonBodyBytes) }),
    );
    expect(answer).toMatchObject({ status: 413, message: 'The request is larger than 1 MB.' });
  });

  test('each faulty field is named', async () => {
    expect((await desk.try.get('clients', { page: 'x', pageSize: 201 })).body.errors).toEqual([
      { path: 'page', message: 'Must be a number' },
      { path: 'pageSize', message: 'Must be at most 200' },
    ]);
  });

  test.each(['clients/not-an-id', `clients/${crypto.randomUUID()}`, 'no-such-route'])(
    '%s gets 404',
    async (path) => {
      expect((await desk.try.get(path)).body).toMatchObject({ statusCode: 404, code: 'NOT_FOUND' });
    },
  );

  test('an upload that is cut short gets 400, and leaves no file', async () => {
    const cut =
      '--x\r\nContent-Disposition: form-data; name="file"; filename="a.csv"\r\n\r\nName\r\nAda';
    expect(await sendRaw('imports/clients', cut, 'multipart/form-data; boundary=x')).toMatchObject({
      status: 400,
    });
    const stored = await readdir(join(site.dataDir, 'files'), {
      recursive: true,
      withFileTypes: true,
    }).catch(() => []);
    expect(stored.filter((entry) => entry.isFile())).toEqual([]);
  });
});

describe('a POST with an Idempotency-Key', () => {
  const keyed = (key) => ({ 'idempotency-key': key });

  test('is done once, however often and however closely it is sent', async () => {
    const send = () => desk.post('clients', { lastName: 'Onceonly' }, keyed('a'));
    const answers = [...(await Promise.all(Array.from({ length: 8 }, send))), await send()];
    expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
    expect((await desk.get('clients', { search: 'onceonly' })).total).toBe(1);
  });

  test('is done once when it is an upload', async () => {
    const send = () =>
      desk.post('imports/clients', withFile('a.csv', 'Name\nIda Upload'), keyed('b'));
    const first = await send();
    expect(first.created).toBe(1);
    expect(await send()).toEqual(first);
  });

  test('cannot reuse its key for something else', async () => {
    await desk.post('clients', { lastName: 'One' }, keyed('c'));
    expect((await desk.try.post('clients', { lastName: 'Two' }, keyed('c'))).body.code).toBe(
      'KEY_REUSED',
    );
  });

  test('does not use up its key by being refused', async () => {
    expect((await desk.try.post('clients', {}, keyed('d'))).status).toBe(400);
    expect((await desk.try.post('clients', { lastName: 'Mended' }, keyed('d'))).status).toBe(200);
  });
});

test('the OpenAPI document describes every endpoint from the contract', async () => {
  const { paths } = await caller(site).get('openapi.json');
  expect(Object.values(paths).flatMap(Object.keys)).toHaveLength(routes.length);
  expect(paths['/clients/{id}'].patch).toMatchObject({
    security: [{ accessToken: [] }],
    parameters: [{ name: 'id', in: 'path', required: true }],
  });
  const { schema } = paths['/auth/login'].post.requestBody.content['application/json'];
  expect(schema.required).toEqual(['email', 'password']);
  const client = paths['/clients'].post.requestBody.content['application/json'].schema;
  expect(JSON.stringify(client.properties.dateOfBirth)).toContain('"format":"date"');
});

test('pages may run only the server’s own scripts', async () => {
  const { status, headers } = await fetch(`${site.url}/healthz`);
  expect(status).toBe(200);
  expect(headers.get('content-security-policy')).toContain("default-src 'self';script-src 'self';");
});

test('the log names each request’s route, and nothing private', async () => {
  await desk.post('clients', { lastName: 'Secretname', oldSystemId: 'twice' });
  await desk.try.post('clients', { lastName: 'Secretname', oldSystemId: 'twice' });
  await desk.get('clients', { search: 'Secretname' });
  await expect
    .poll(() => JSON.parse(site.logLines.at(-1)))
    .toMatchObject({ method: 'GET', route: '/v1/clients', status: 200 });
  for (const secret of ['Secretname', PASSWORD, desk.accessToken, desk.refreshToken, desk.email]) {
    expect(site.logLines.join()).not.toContain(secret);
  }
});

test('a flood from one address gets 429, with when to try again', async () => {
  await site.restart({ RATE_LIMITS: 'on' });
  const anyone = caller(site);
  const wave = () => Promise.all(Array.from({ length: 100 }, () => anyone.try.get('clients')));
  const answers = [];
  // Twice the limit and more, in case a new minute begins on the way.
  while (answers.length <= 2 * LIMITS.requestsPerMinute && answers.at(-1)?.status !== 429)
    answers.push(...(await wave()));

  expect(answers.findIndex(({ status }) => status === 429)).toBeGreaterThanOrEqual(
    LIMITS.requestsPerMinute,
  );
  expect(answers.at(-1).body).toMatchObject({ statusCode: 429, code: 'TOO_FAST' });
  expect(Number(answers.at(-1).headers.get('retry-after'))).toBeGreaterThan(0);
});
