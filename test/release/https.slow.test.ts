// The recipe in docs/https.md.
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import http from 'node:http';
import https from 'node:https';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { withFile } from '../support/caller.ts';
import { newEmail, openClinic, PASSWORD } from '../support/clinic.ts';
import { freshInstallation } from '../support/databases.ts';
import { freePort } from '../support/free-port.ts';
import { nextMail } from '../support/outbox.ts';
import { linkIn } from '../support/portal.ts';
import { BUILT, startServerProcess } from '../support/server-process.ts';
import { hasCaddy, startCaddy } from './caddy.ts';

const DOMAIN = 'clinic.example.test';
// Only Linux answers on all of 127/8, which tells the visitor from the proxy.
const VISITOR = process.platform === 'linux' ? '127.0.0.2' : '127.0.0.1';

describe.skipIf(!hasCaddy)('behind Caddy', () => {
  let settings, site, caddy, desk, httpPort, httpsPort;

  const secure = (headers) => ({
    ca: caddy.ca,
    servername: DOMAIN,
    localAddress: VISITOR,
    headers: { host: `${DOMAIN}:${httpsPort}`, ...headers },
  });

  /** As `fetch`, which cannot be given an authority to trust. */
  async function visit(path, { method, body, headers } = {}) {
    const sent = new Request(site.url, { method, body, headers });
    const options = { method, ...secure(Object.fromEntries(sent.headers)) };
    const request = https.request(`https://127.0.0.1:${httpsPort}${path}`, options);
    const [answer] = await once(request.end(Buffer.from(await sent.arrayBuffer())), 'response');
    const init = { status: answer.statusCode, headers: answer.headers };
    return new Response(await buffer(answer), init);
  }
  const dataOf = async (...request) => (await (await visit(...request)).json()).data;
  const as = ({ accessToken }) => ({ authorization: `Bearer ${accessToken}` });

  beforeAll(async () => {
    [httpPort, httpsPort] = [await freePort(), await freePort()];
    settings = {
      ...(await freshInstallation(inject('template'))),
      PORT: String(await freePort()),
      PUBLIC_URL: `https://${DOMAIN}`,
      TRUST_PROXY: 'loopback',
    };
    site = await startServerProcess(BUILT, settings);
    const upstream = `127.0.0.1:${settings.PORT}`;
    caddy = await startCaddy({ domain: DOMAIN, httpPort, httpsPort, upstream });
    // It logs the certificate a moment before it serves it.
    await vi.waitFor(() => visit('/healthz'), { timeout: 30_000 });
    ({ practitioner: desk } = await openClinic(site));
  });
  afterAll(async () => {
    await caddy?.stop();
    await site?.stop();
    await rm(settings.DATA_DIR, { recursive: true });
  });

  test('plain HTTP is sent to HTTPS, where browsers are told to stay', async () => {
    const plain = http.get(`http://127.0.0.1:${httpPort}/login`, { headers: { host: DOMAIN } });
    const [moved] = await once(plain, 'response');
    expect(moved.resume().statusCode).toBe(308);
    expect(moved.headers.location).toMatch(/^https:\/\/clinic\.example\.test(:\d+)?\/login$/);

    const page = await visit('/login');
    expect(page.headers.get('strict-transport-security')).toContain('max-age');
    expect(await page.text()).toContain('<script');
  });

  test('a login is known by the visitor’s address, whatever it claims', async () => {
    const login = await dataOf('/v1/auth/login', {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-forwarded-for': '203.0.113.9' },
      body: JSON.stringify({ email: desk.email, password: PASSWORD }),
    });
    const { items } = await dataOf('/v1/auth/devices', { headers: as(login) });
    expect(items.find(({ isCurrent }) => isCurrent).address).toBe(VISITOR);
  });

  test('a change comes over the WebSocket', async () => {
    const socket = new WebSocket(`wss://127.0.0.1:${httpsPort}/v1/live`, secure());
    onTestFinished(() => socket.terminate());
    const events = [];
    socket.on('message', (text) => events.push(JSON.parse(text)));
    await once(socket, 'open');
    socket.send(desk.accessToken);
    await expect.poll(() => events).toContainEqual({ type: 'ready' });
    await desk.post('clients', { firstName: 'Ada' });
    await expect.poll(() => events).toContainEqual({ type: 'changed', topics: ['clients'] });
  });

  test('a large file goes up and comes down, whole or in part', async () => {
    const { id } = await desk.post('clients', { firstName: 'Ben' });
    const content = Buffer.concat([Buffer.from('%PDF-1.7\n'), randomBytes(20e6)]);
    const body = withFile('scan.pdf', content);
    const file = await dataOf(`/v1/clients/${id}/files`, {
      method: 'POST',
      headers: as(desk),
      body,
    });
    const { downloadUrl: url } = await desk.get(`files/${file.id}/link`);

    const bytesOf = async (headers) =>
      Buffer.from(await (await visit(url, { headers })).arrayBuffer());
    const sum = (bytes) => createHash('sha256').update(bytes).digest('hex');
    expect(sum(await bytesOf())).toBe(sum(content));
    expect(await bytesOf({ range: 'bytes=100-199' })).toEqual(content.subarray(100, 200));
  });

  test('a link in a mail leads to the public address', async () => {
    const email = newEmail('client');
    const { id } = await desk.post('clients', { firstName: 'Cara', email });
    await desk.post(`clients/${id}/portal-invitation`, { email });
    expect(linkIn(await nextMail(site, email, /invites you/)).origin).toBe(`https://${DOMAIN}`);
  });

  test('while Kinehub is away, Caddy’s log holds no search and no token', async () => {
    await site.stop();
    const answer = await visit('/v1/clients?search=okafor', { headers: as(desk) });
    expect(answer.status).toBe(502);
    await expect.poll(() => caddy.log).toContain('"status":502');
    for (const secret of ['okafor', desk.accessToken]) expect(caddy.log).not.toContain(secret);
  });
});
