import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AwsClient } from 'aws4fetch';
import { vi } from 'vitest';
import { freePort } from './free-port.ts';

export const hasSeaweed = !spawnSync('weed', ['version']).error;

const KEYS = { accessKeyId: 'kinehub', secretAccessKey: 'only for tests' };

/** A throwaway SeaweedFS on loopback, with a bucket that takes signed requests only. */
export async function startObjectStore() {
  const folder = await mkdtemp(join(tmpdir(), 'kinehub-s3-'));
  const credentials = [{ accessKey: KEYS.accessKeyId, secretKey: KEYS.secretAccessKey }];
  const identities = [
    { name: 'kinehub', credentials, actions: ['Admin', 'Read', 'Write', 'List'] },
  ];
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities }));

  const ports = {};
  for (const part of ['master', 'volume', 'filer', 's3']) {
    for (const port of ['port', 'port.grpc']) ports[`${part}.${port}`] = await freePort();
  }
  const flags = {
    ...ports,
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    s3: true,
    's3.config': join(folder, 's3.json'),
    's3.port.iceberg': 0,
    'master.telemetry': false,
    'master.volumeSizeLimitMB': 64,
  };
  const options = Object.entries(flags).map(([name, value]) => `-${name}=${value}`);
  const store = spawn('weed', ['server', ...options], { cwd: folder, stdio: 'ignore' });
  const ended = once(store, 'exit');
  async function stop() {
    store.kill('SIGKILL');
    await ended;
    await rm(folder, { recursive: true, force: true });
  }

  const endpoint = `http://127.0.0.1:${ports['s3.port']}`;
  const client = new AwsClient({ ...KEYS, service: 's3', region: 'us-east-1', retries: 0 });
  const ask = (path, init) => client.fetch(`${endpoint}/clinic${path}`, init);
  async function takesWrites() {
    await ask('', { method: 'PUT' });
    const { ok, status } = await ask('/ready', { method: 'PUT', body: 'ready' });
    if (!ok) throw new Error(`The object store answers ${status}`);
  }
  await vi.waitFor(takesWrites, { timeout: 100_000, interval: 500 }).catch(async (error) => {
    await stop();
    throw error;
  });

  return {
    settings: {
      S3_ENDPOINT: endpoint,
      S3_BUCKET: 'clinic',
      S3_ACCESS_KEY_ID: KEYS.accessKeyId,
      S3_SECRET_ACCESS_KEY: KEYS.secretAccessKey,
    },
    /** The XML of a listing, such as `?uploads` or `?prefix=…`. */
    list: async (query) => (await ask(query)).text(),
    stop,
  };
}
