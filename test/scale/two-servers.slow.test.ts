// Two built servers behind nginx, with one PostgreSQL, one S3 store and one mail server.
import { randomUUID } from 'node:crypto';
import { on, once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Temporal } from 'temporal-polyfill';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { sendTimelyMail } from '../../src/server/features/automatic-mail/jobs.ts';
import { openKinehub, startServer } from '../../src/server/main.ts';
import { readConfig } from '../../src/server/platform/config.ts';
import { inTransaction } from '../../src/server/platform/context.ts';
import { SHARED_EVERY } from '../../src/server/platform/http/flood-counts.ts';
import { closePlatform } from '../../src/server/platform/open-platform.ts';
import { LIMITS } from '../../src/shared/limits.ts';
import { logIn, tryLogIn } from '../support/accounts.ts';
import { caller } from '../support/caller.ts';
import { newEmail } from '../support/clinic.ts';
import { freshInstallation } from '../support/databases.ts';
import { openDiary } from '../support/diary.ts';
import { freePort } from '../support/free-port.ts';
import { hasSeaweed, startObjectStore } from '../support/object-store.ts';
import { BUILT, startServerProcess } from '../support/server-process.ts';
import { useSmtp } from '../support/smtp.ts';
import { clip, prepared, sendPart, startUpload } from '../support/videos.ts';
import { hasNginx, startNginx } from './nginx.ts';

const REMINDED = 30;
const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString();
const servedBy = ({ headers }) => headers.get('x-served-by');

/** A zone where it is about noon, since no reminder goes at night. */
function zoneAtNoon() {
  const behind = new Date().getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}

describe.runIf(hasNginx && hasSeaweed)('with nginx and SeaweedFS on the PATH', () => {
  const smtp = useSmtp();
  const site = { url: '', dataDir: '' };
  const servers = [];
  const endings = [];
  let settings, clinic, remindedAddresses;

  async function start(PORT) {
    const DATA_DIR = await mkdtemp(join(tmpdir(), 'kinehub-test-'));
    endings.push(() => rm(DATA_DIR, { recursive: true }));
    const server = await startServerProcess(BUILT, { ...settings, DATA_DIR, PORT });
    endings.push(() => server.stop('SIGKILL'));
    return Object.assign(server, { port: PORT });
  }

  /** Books tomorrow's visits five days ago, so that their reminders are now due. */
  async function openClinicEarlier() {
    const clock = () => Temporal.Now.instant().subtract({ hours: 5 * 24 });
    const alone = { ...settings, PORT: String(await freePort()), RATE_LIMITS: 'off' };
    const earlier = await startServer(readConfig(alone), { clock });
    site.url = earlier.url;
    try {
      clinic = await openDiary(site, { timeZone: zoneAtNoon() });
      remindedAddresses = Array.from({ length: REMINDED }, () => newEmail());
      for (const email of remindedAddresses) {
        const { id } = await clinic.addClient('Noor', { email });
        await clinic.book(inMinutes(24 * 60), { clientId: id, squeezeIn: true });
      }
    } finally {
      await earlier.stop();
    }
  }

  beforeAll(async () => {
    const store = await startObjectStore();
    endings.push(store.stop);
    const port = await freePort();
    settings = {
      ...(await freshInstallation(inject('template'))),
      ...{ ...store.settings, ...smtp.settings, LOG_LEVEL: 'error' },
      SECRET_KEY: 'one secret for both of the servers',
      PUBLIC_URL: `http://127.0.0.1:${port}`,
      TRUST_PROXY: 'loopback',
      RATE_LIMITS: 'on',
    };
    site.dataDir = settings.DATA_DIR;
    endings.push(() => rm(site.dataDir, { recursive: true }));
    smtp.copyTo(site);
    await openClinicEarlier();

    const ports = [await freePort(), await freePort()];
    servers.push(...(await Promise.all(ports.map(start))));
    const nginx = await startNginx(port, ports);
    endings.push(nginx.stop);
    site.url = nginx.url;
  });

  afterAll(async () => {
    for (const end of endings.reverse()) await end();
  });

  /** nginx takes turns, so two requests in a row go to different servers. */
  async function onBoth(request) {
    const answers = [await request(), await request()];
    expect(new Set(answers.map(servedBy)).size).toBe(2);
    return answers;
  }

  async function connect(path, firstMessage) {
    const socket = new WebSocket(`${site.url.replace('http', 'ws')}/v1/${path}`);
    onTestFinished(() => socket.terminate());
    const messages = on(socket, 'message');
    const [[{ headers }]] = await Promise.all([once(socket, 'upgrade'), once(socket, 'open')]);
    socket.send(firstMessage);
    return {
      headers: new Headers(headers),
      next: async () => JSON.parse((await messages.next()).value[0]),
      send: (message) => socket.send(JSON.stringify(message)),
    };
  }

  test('each reminder is sent once, though both servers run the job again and again', async () => {
    const platform = await openKinehub(readConfig(settings));
    onTestFinished(() => closePlatform(platform));
    await inTransaction(platform, async ({ enqueue }) => {
      for (let run = 0; run < 10; run += 1) await enqueue(sendTimelyMail, {});
    });
    const reminders = () =>
      remindedAddresses.map(
        (address) => smtp.mailTo(address).filter(({ subject }) => /reminder/i.test(subject)).length,
      );
    async function jobsLeft() {
      const sql = "select from pgboss.job where state < 'completed' and start_after <= now()";
      return (await platform.database.pool.query(sql)).rowCount;
    }

    await expect.poll(reminders, { timeout: 120_000 }).not.toContain(0);
    await expect.poll(jobsLeft, { timeout: 120_000 }).toBe(0);
    expect(reminders()).toEqual(Array(REMINDED).fill(1));
  });

  test('a login, and its end, hold on both', async () => {
    const device = await logIn(site, clinic.desk.email);
    const statuses = async () =>
      (await onBoth(() => caller(site, { accessToken }).try.get('auth/me'))).map((a) => a.status);
    const { accessToken, refreshToken } = device;

    expect(await statuses()).toEqual([200, 200]);
    await device.post('auth/logout', { refreshToken });
    expect(await statuses()).toEqual([401, 401]);
  });

  test('a change made on one shows live on both', async () => {
    const { accessToken } = await logIn(site, clinic.desk.email);
    const tabs = await onBoth(() => connect('live', accessToken));
    for (const tab of tabs) expect(await tab.next()).toEqual({ type: 'ready' });
    await clinic.addClient('Bea');
    for (const tab of tabs) while (!(await tab.next()).topics.includes('clients'));
  });

  test('a video sent in parts to both plays from either', async () => {
    const { desk } = clinic;
    const content = clip();
    const { id } = await desk.post('exercises', { name: 'Squat' });
    const path = (await startUpload(site, desk, id, content.length)).headers.get('location');
    const parts = [
      [0, content.subarray(0, 9000)],
      [9000, content.subarray(9000)],
    ];
    const sent = await onBoth(() => sendPart(site, desk, path, ...parts.shift()));
    expect(sent.map(({ status }) => status)).toEqual([204, 204]);

    const { video } = await prepared(desk, id);
    const answers = await onBoth(() => fetch(site.url + video.url));
    const [one, other] = await Promise.all(answers.map(({ body }) => buffer(body)));
    expect(one.subarray(4, 8).toString()).toBe('ftyp');
    expect(one.equals(other)).toBe(true);
  });

  test('the two sides of a call reach each other from different servers', async () => {
    const service = await clinic.addService({ name: 'By video', mode: 'VIDEO' });
    const { id } = await clinic.book(inMinutes(5), { serviceId: service.id });
    const token = (await clinic.desk.get(`appointments/${id}/call`)).clientLink.split('#')[1];
    const passes = [
      await caller(site).post('portal/call/pass', { token }),
      await clinic.desk.post(`appointments/${id}/call/pass`),
    ];
    const sides = await onBoth(() => connect('calls/signals', passes.shift().pass));

    const seats = [];
    for (const side of sides) {
      let seatId;
      while (!seatId) ({ seatId } = await side.next());
      seats.push(seatId);
    }
    for (const [index, side] of sides.entries()) {
      side.send({ to: seats[index], text: `from ${index}`, isLast: true });
      let text;
      while (!text) ({ text } = await sides[1 - index].next());
      expect(text).toBe(`from ${index}`);
    }
  });

  test('killing one under load loses no acknowledged booking, and doubles none', async () => {
    const [writers, each] = [8, 25];
    const client = await clinic.addClient('Load');
    const firstStart = Date.parse(inMinutes(10 * 24 * 60));
    const acknowledged = [];

    /** As the panel does: a request that got no answer is sent again with the same key. */
    async function book(slot) {
      const start = new Date(firstStart + slot * 30 * 60_000).toISOString();
      const request = [
        clinic.booking(start, { clientId: client.id }),
        { 'idempotency-key': randomUUID() },
      ];
      for (let tries = 0; tries < 5; tries += 1) {
        const answer = await clinic.desk.try.post('appointments', ...request).catch(() => null);
        if (answer && answer.status !== 502) return answer;
      }
    }
    async function keepBooking(_, writer) {
      for (let turn = 0; turn < each; turn += 1) {
        const { status, body } = await book(writer * each + turn);
        expect(status, JSON.stringify(body)).toBe(200);
        if (acknowledged.push(body.data.id) === 60) void servers[0].stop('SIGKILL');
      }
    }
    await Promise.all(Array.from({ length: writers }, keepBooking));
    await servers[0].exited;

    const stored = await clinic.list({ clientId: client.id, pageSize: LIMITS.pageSize });
    expect(acknowledged).toHaveLength(writers * each);
    expect(stored.map(({ id }) => id).sort()).toEqual(acknowledged.sort());

    servers[0] = await start(servers[0].port);
    await expect
      .poll(async () => servedBy(await fetch(`${site.url}/healthz`)), { timeout: 60_000 })
      .toBe(`127.0.0.1:${servers[0].port}`);
  });

  test('wrong passwords are counted across both', async () => {
    const guess = (server, email) => tryLogIn(server, email, { password: 'a wrong guess' });
    const email = newEmail();
    let guesses = 0;
    while (guesses < 100 && (await guess(servers[0], email)).status !== 429) guesses += 1;
    expect((await guess(servers[1], email)).status).toBe(429);
    expect((await guess(servers[1], newEmail())).status).not.toBe(429);
  });

  test('a flood is counted across both, by the forwarded address', async () => {
    const from = (address, server) =>
      caller(server).try.get('clients', {}, { 'x-forwarded-for': address });
    const waveAt = (server) =>
      Promise.all(Array.from({ length: SHARED_EVERY }, () => from('203.0.113.7', server)));
    async function floodOneThenAskTheOther() {
      while (!(await waveAt(servers[0])).some(({ status }) => status === 429));
      await waveAt(servers[1]);
      return (await from('203.0.113.7', servers[1])).status;
    }

    // Again, if a new minute has begun on the way.
    await expect.poll(floodOneThenAskTheOther, { timeout: 300_000 }).toBe(429);
    expect((await from('203.0.113.8', servers[1])).status).toBe(401);
  });
});
