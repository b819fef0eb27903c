import { readdir, rm } from 'node:fs/promises';
import { join, relative } from 'node:path';
import pg from 'pg';
import { expect, inject, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { freshInstallation, prepareEmbedded } from '../../support/databases.ts';
import { freePort } from '../../support/free-port.ts';
import { nextMail } from '../../support/outbox.ts';
import { BUILT, startServerProcess } from '../../support/server-process.ts';

/** How long a condition may take to come true. Jobs that have failed wait longer each time. */
export const PATIENTLY = { timeout: 180_000, interval: 200 };

/** The settings of an empty installation that lasts for this test. */
export async function install(database, settings = {}) {
  const template = database === 'embedded' ? prepareEmbedded().template : inject('template');
  const fresh = await freshInstallation(template);
  onTestFinished(() => rm(fresh.DATA_DIR, { recursive: true, force: true }));
  return { ...fresh, PORT: String(await freePort()), ...settings };
}

export async function start(settings) {
  const server = await startServerProcess(BUILT, settings);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

export async function health({ url }) {
  const response = await fetch(`${url}/healthz`);
  const { data, code } = await response.json();
  return { httpStatus: response.status, ...(data ?? { code }) };
}

export const READY = { httpStatus: 200, status: 'ready' };
export const degraded = (...failing) => ({ httpStatus: 200, status: 'degraded', failing });

const refusal = (statusCode, code, words) => ({
  statusCode,
  code,
  message: expect.stringContaining(words),
});
export const NO_DATABASE = refusal(503, 'DATABASE_UNAVAILABLE', 'The database cannot be reached');
export const NO_STORE = refusal(503, 'STORAGE_UNAVAILABLE', 'The file store cannot be reached');
export const DISK_FULL = refusal(507, 'DISK_FULL', 'disk is full');

/** Every file beneath a folder of the data folder, whole or not. */
export async function filesIn({ dataDir }, name) {
  const folder = join(dataDir, name);
  const found = await readdir(folder, { recursive: true, withFileTypes: true }).catch(() => []);
  return found
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
}

export async function download(server, who, { id }) {
  const { downloadUrl } = await who.get(`files/${id}/link`);
  return fetch(new URL(downloadUrl, server.url));
}

export const contentOf = async (...file) =>
  Buffer.from(await (await download(...file)).arrayBuffer());

export async function runSql({ DATABASE_URL }, text) {
  const client = new pg.Client(DATABASE_URL);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/** On a PostgreSQL server: a day goes by, and the hourly sweep of uploads runs to its end. */
export async function sweepNextDay(settings) {
  await runSql(
    settings,
    `update arriving_files set settled_at = settled_at - interval '24 hours';
     insert into pgboss.job (name, data) values ('sweep-arriving-files', '{}')`,
  );
  await expect.poll(() => runSql(settings, 'select from arriving_files'), PATIENTLY).toEqual([]);
}

/** Listens for live events as an open screen does, connecting again whenever it is cut off. */
export function openScreen({ url }, who) {
  const screen = { topics: [], connections: 0 };
  let socket;
  let retry;
  function connect() {
    socket = new WebSocket(`${url.replace('http', 'ws')}/v1/live`)
      .on('open', () => socket.send(who.accessToken))
      .on('error', () => undefined)
      .on('close', () => (retry = setTimeout(connect, 200)))
      .on('message', (text) => {
        const { type, topics } = JSON.parse(text);
        if (type === 'ready') screen.connections += 1;
        else screen.topics.push(...topics);
      });
  }
  connect();
  onTestFinished(() => {
    clearTimeout(retry);
    socket.removeAllListeners('close').terminate();
  });
  return screen;
}

/** Changes are saved and reach an open screen, and a job sends mail. */
export async function expectAtWork(server, { desk }, screen) {
  await expect.poll(() => health(server), PATIENTLY).toEqual(READY);
  screen.topics.length = 0;
  await expect
    .poll(async () => {
      await desk.post('clients', { firstName: 'Heard' });
      return screen.topics;
    }, PATIENTLY)
    .toContain('clients');
  await desk.post('auth/forgot', { email: desk.email });
  expect((await nextMail(server, desk.email, /^\d{6} /)).to[0].address).toBe(desk.email);
}
