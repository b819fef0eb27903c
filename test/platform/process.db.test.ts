import { once } from 'node:events';
import { rm, utimes } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import pg from 'pg';
import { expect, inject, onTestFinished, test } from 'vitest';
import { openClinic } from '../support/clinic.ts';
import { freshInstallation } from '../support/databases.ts';
import { freePort } from '../support/free-port.ts';
import { BUILT, runKinehub, startServerProcess } from '../support/server-process.ts';
import { isEmbedded } from '../support/test-server.ts';

async function install() {
  const settings = { ...(await freshInstallation(inject('template'))), PORT: await freePort() };
  onTestFinished(() => rm(settings.DATA_DIR, { recursive: true }));
  return settings;
}

async function start(settings) {
  const server = await startServerProcess(BUILT, settings);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

async function failureOf(settings) {
  const run = runKinehub(BUILT, ['serve'], settings);
  expect(await run.exited).toBe(1);
  return run.output;
}

test('after kill -9 during writes, it reopens by itself with every acknowledged write', async () => {
  const settings = await install();
  const server = await start(settings);
  const { practitioner } = await openClinic(server);

  const acknowledged = [];
  async function keepWriting() {
    for (let count = 0; count < 40; count += 1) {
      acknowledged.push((await practitioner.post('clients', { firstName: 'Ada' })).id);
      if (acknowledged.length === 30) server.stop('SIGKILL');
    }
  }
  await Promise.allSettled([keepWriting(), keepWriting(), keepWriting()]);
  await server.exited;

  // A lock that never lapses: only the proof that its holder is dead can free it.
  const future = new Date('2100-01-01');
  if (isEmbedded()) await utimes(join(settings.DATA_DIR, 'database.lock'), future, future);
  await start(settings);
  const { items } = await practitioner.get('clients', { pageSize: 200 });
  expect(acknowledged.length).toBeGreaterThanOrEqual(30);
  expect(items.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
});

test('on SIGTERM it finishes the request under way, then exits cleanly', async () => {
  const server = await start(await install());
  const { practitioner } = await openClinic(server);
  const slow = request(`${server.url}/v1/clients`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${practitioner.accessToken}`,
      'content-type': 'application/json',
      expect: '100-continue',
    },
  });
  await once(slow, 'continue');

  const exited = server.stop('SIGTERM');
  await expect
    .poll(() =>
      fetch(`${server.url}/healthz`).then(
        ({ ok }) => ok,
        () => false,
      ),
    )
    .toBe(false);
  const [response] = await once(slow.end('{"firstName":"Last"}'), 'response');

  expect(JSON.parse(await text(response)).data.firstName).toBe('Last');
  expect(await exited).toBe(0);
});

test.runIf(isEmbedded())(
  'a second process on the same folder is refused, and the first goes on',
  async () => {
    const settings = await install();
    const server = await start(settings);
    expect(await failureOf({ ...settings, PORT: await freePort() })).toBe(
      `kinehub: Another Kinehub is already using ${settings.DATA_DIR}. Stop it first, or set another DATA_DIR.\n`,
    );
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  },
);

test.skipIf(isEmbedded())(
  'a database that is away, or newer than the program, gets one clear line',
  async () => {
    const settings = await install();
    const nowhere = `postgres://kinehub:hush@127.0.0.1:${await freePort()}/kinehub`;
    expect(await failureOf({ ...settings, DATABASE_URL: nowhere })).toMatch(
      /^kinehub: Cannot use the database in DATABASE_URL: connect ECONNREFUSED \S+\n$/,
    );

    const client = new pg.Client(settings.DATABASE_URL);
    await client.connect();
    await client.query("insert into kysely_migration values ('9999-later', '2999-01-01')");
    await client.end();
    expect(await failureOf(settings)).toBe(
      'kinehub: This data was written by a newer Kinehub. Upgrade to open it.\n',
    );
  },
);
