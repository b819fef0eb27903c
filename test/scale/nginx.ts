import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';

export const hasNginx = !spawnSync('nginx', ['-v']).error;

/** The committed configuration on loopback, without HTTPS. Each answer names the server behind. */
export async function startNginx(port, [first, second]) {
  const folder = await mkdtemp(join(tmpdir(), 'kinehub-nginx-'));
  const site = (await readFile('deploy/nginx.conf', 'utf8'))
    .replace(':3001;', `:${first};`)
    .replace(':3002;', `:${second};`)
    .replace('listen 443 ssl', `listen 127.0.0.1:${port}`)
    .replace(/ssl_certificate.*/g, '');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  const file = join(folder, 'nginx.conf');
  // As root it looks for the group `nobody`, which Debian lacks.
  const user = process.getuid?.() === 0 ? 'user root;' : '';
  await writeFile(
    file,
    `${user} daemon off; master_process off; pid ${folder}/pid; events {}
    http {
      access_log off; ${temporary.join(' ')}
      add_header x-served-by $upstream_addr always;
      ${site}
    }`,
  );

  const nginx = spawn('nginx', ['-e', join(folder, 'log'), '-c', file], { stdio: 'inherit' });
  const ended = once(nginx, 'exit');
  const url = `http://127.0.0.1:${port}`;
  async function stop() {
    nginx.kill('SIGKILL');
    await ended;
    await rm(folder, { recursive: true });
  }
  await vi
    .waitFor(() => fetch(`${url}/healthz`), { timeout: 60_000 })
    .catch(async (error) => {
      await stop();
      throw error;
    });
  return { url, stop };
}
