// Real installs, from the registry that npm is set up with. OTHER_NODES names further Node.js
// installations to run them on: folders that hold `node` and `npm`, joined as in PATH.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { withFile } from '../support/caller.ts';
import { openClinic } from '../support/clinic.ts';
import { download } from '../support/downloads.ts';
import { pdfText } from '../support/pdf.ts';
import { PNG } from '../support/pictures.ts';
import { copySource, outsideNpm, run } from './checkout.ts';

const OTHER_NODES = process.env.OTHER_NODES?.split(delimiter).filter(Boolean) ?? [];
const NODES = [dirname(process.execPath), ...OTHER_NODES];
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

let home, environment, packed;
const inHome = (...names) => join(home, ...names);

const asUser = (cwd, node = NODES[0], settings = {}) => ({
  ...NOBODY,
  cwd,
  env: { ...environment, PATH: [node, process.env.PATH].join(delimiter), ...settings },
});

/** A user with an empty home, who reaches the registry as root does. */
async function nobodysEnvironment() {
  const mine = Object.entries(outsideNpm()).filter(([name]) => !/^(npm_|XDG_)/i.test(name));
  for (const name of ['registry', 'cafile', 'proxy', 'https-proxy']) {
    const value = (await run('npm', ['config', 'get', name])).trim();
    if (value !== 'null') mine.push([`npm_config_${name}`, value]);
  }
  return { ...Object.fromEntries(mine), HOME: home };
}

beforeAll(async () => {
  home = mkdtempSync(join(tmpdir(), 'kinehub-install-'));
  environment = {
    ...(NOBODY ? await nobodysEnvironment() : outsideNpm()),
    npm_config_prefer_offline: 'true',
    npm_config_fetch_retries: '5',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
  };
  const source = inHome('source');
  copySource(source);
  cpSync('dist', join(source, 'dist'), { recursive: true });
  for (const name of ['tarball', 'git']) mkdirSync(inHome(name));
  if (NOBODY) await run('chown', ['-R', `${NOBODY.uid}:${NOBODY.gid}`, home]);

  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.test'];
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '--no-gpg-sign', '-m', 'All']])
    await run('git', args, asUser(source));
  // This packs the build that is there. The install from git makes its own.
  [packed] = JSON.parse(await run('npm', ['pack', '--ignore-scripts', '--json'], asUser(source)));
});
afterAll(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));

test('the package holds the build, the docs and the licences, and little else', () => {
  const paths = packed.files.map(({ path }) => path);
  const expected =
    /^(package\.json|README\.md|LICENSE|docs\/.+\.(md|webp)|deploy\/.+|dist\/(server|shared|web)\/.+)$/;
  expect(paths.filter((path) => !expected.test(path) || /\.(test\.js|ts|map)$/.test(path))).toEqual(
    [],
  );
  expect(paths).toEqual(
    expect.arrayContaining([
      'LICENSE',
      'deploy/kinehub.service',
      'dist/web/licences.txt',
      'dist/web/portal/licences.txt',
      ...readdirSync('src/server/migrations').map((name) => `dist/server/migrations/${name}`),
    ]),
  );
  expect(packed.size).toBeLessThan(6e6);
  expect(packed.unpackedSize).toBeLessThan(15e6);
});

// Between them, the first and the last Node.js have each built and installed it.
describe.each([
  ['tarball', NODES[0], () => inHome('source', packed.filename)],
  ['git', NODES.at(-1), () => `git+file://${inHome('source')}`],
])('installed from %s', (folder, installer, address) => {
  beforeAll(async () => {
    await run('npm', ['init', '--yes'], asUser(inHome(folder), installer));
    await run('npm', ['install', address()], asUser(inHome(folder), installer));
  }, 1_200_000);

  test('it brings no build tools', () => {
    const packages = readdirSync(inHome(folder, 'node_modules'));
    expect(packages).toContain('fastify');
    expect(packages.filter((name) => ['vite', 'typescript', 'antd'].includes(name))).toEqual([]);
  });

  // Each Node.js goes on with the data folder that the one before it wrote.
  test.each(NODES)('a clinic signs up, books and invoices, on %s', async (node) => {
    const options = asUser(inHome(folder), node, { PORT: '0', SIGNUP: 'open', DATABASE_URL: '' });
    const npx = (...args) => run('npx', ['--no', '--', 'kinehub', ...args], options);
    const site = { url: await serve(options), dataDir: inHome(folder, 'data') };

    await doTheMainJob(site);
    await expectPages(site);
    expect(await npx('backup', 'backup.zip')).toContain('Backed up');
    expect(await npx('restore', '--check', 'backup.zip')).toContain('The backup is whole');
  });
});

/** `npx kinehub serve` until the end of the test, when it gets a terminal's Ctrl-C. */
async function serve(options) {
  const child = spawn('npx', ['--no', '--', 'kinehub', 'serve'], { ...options, detached: true });
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  onTestFinished(async () => {
    if (child.exitCode === null) process.kill(-child.pid, 'SIGINT');
    await closed;
    expect(output).toContain('Kinehub has stopped.');
    expect(output).not.toMatch(/Warning|"level":(50|"error")/);
  });
  const address = () => /running at (\S+)\n/.exec(output)?.[1];
  await vi.waitUntil(() => address() ?? child.exitCode !== null, { timeout: 600_000 });
  expect(address(), output).toBeDefined();
  return address();
}

async function doTheMainJob(site) {
  const { practitioner: desk } = await openClinic(site);
  // An import has a thread of its own, and a picture needs sharp's binaries.
  await desk.post('imports/clients', withFile('clients.csv', 'Name\nAda Okafor'));
  const [{ id: clientId }] = (await desk.get('clients', { search: 'okafor' })).items;
  await desk.post(`clients/${clientId}/files`, withFile('scan.png', PNG));

  const service = await desk.post('services', { name: 'Review', durationMinutes: 30, price: 4500 });
  const { id: appointmentId } = await desk.post('appointments', {
    clientId,
    practitionerId: desk.id,
    serviceId: service.id,
    start: '2025-03-03T10:00:00Z',
  });
  await desk.post(`appointments/${appointmentId}/status`, { status: 'COMPLETED' });
  const lines = [
    { description: 'Review', quantity: 1, unitPrice: 4500, taxRate: 0, appointmentId },
  ];
  const invoice = await desk.post('invoices', { clientId, lines, issue: true });
  const text = await pdfText(await download(site, desk, `invoices/${invoice.id}/pdf`));
  for (const words of [invoice.number, 'Ada Okafor', '£45.00']) expect(text).toContain(words);
}

async function expectPages({ url }) {
  for (const page of ['/login', '/portal', '/reference']) {
    const html = await (await fetch(url + page)).text();
    const parts = html.match(/(?<=(src|href)=")\/[^"]+\.(js|css)(?=")/g) ?? [];
    expect(parts.length, page).toBeGreaterThan(0);
    for (const part of parts) {
      const answer = await fetch(url + part);
      expect(answer.headers.get('content-type'), part).toMatch(/javascript|css/);
      await answer.arrayBuffer();
    }
  }
  expect(await (await fetch(`${url}/licences.txt`)).text()).toContain('SIL OPEN FONT LICENSE');
}
