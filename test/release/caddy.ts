import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';

export const hasCaddy = !spawnSync('caddy', ['version']).error;

/** `deploy/Caddyfile` on loopback, with a certificate from Caddy's own authority. */
export async function startCaddy({ domain, httpPort, httpsPort, upstream }) {
  const home = await mkdtemp(join(tmpdir(), 'kinehub-caddy-'));
  const keepToItself = `{
    admin off
    persist_config off
    local_certs
    skip_install_trust
    ocsp_stapling off
    default_bind 127.0.0.1
    http_port ${httpPort}
    https_port ${httpsPort}
    storage file_system ${home}
`;
  const shipped = await readFile('deploy/Caddyfile', 'utf8');
  if (!shipped.startsWith('{')) throw new Error('The Caddyfile must begin with its global options');
  await writeFile(join(home, 'Caddyfile'), keepToItself + shipped.slice(1));

  const child = spawn('caddy', ['run'], {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home, KINEHUB_DOMAIN: domain, KINEHUB_UPSTREAM: upstream },
  });
  const closed = once(child, 'close');
  const caddy = {
    log: '',
    async stop() {
      child.kill('SIGKILL');
      await closed;
      await rm(home, { recursive: true });
    },
  };
  child.stderr.on('data', (text) => (caddy.log += text));
  try {
    const isReady = () => caddy.log.includes('certificate obtained successfully');
    await vi.waitUntil(() => isReady() || child.exitCode !== null, { timeout: 60_000 });
    const ca = await readFile(join(home, 'pki/authorities/local/root.crt'));
    return Object.assign(caddy, { ca });
  } catch (cause) {
    await caddy.stop();
    throw new Error(`Caddy did not start:\n${caddy.log}`, { cause });
  }
}
